// The keyboard.

const move = (step) => choose(shown()[shown().indexOf(current) + step]);
const keys = {
  ArrowDown: () => move(1), ArrowUp: () => move(-1), j: () => move(1), k: () => move(-1),
  ArrowRight: () => timeline.seek(timeline.frame + 1), ArrowLeft: () => timeline.seek(timeline.frame - 1),
  Home: () => timeline.seek(0), End: () => timeline.seek(Infinity), " ": () => timeline.toggle(),
  f: () => timeline.seek(timeline.first), w: () => timeline.seek(timeline.worst), b: () => pressBackdrop(),
  "+": zooms.in, "=": zooms.in, "-": zooms.out, 0: zooms.fit, z: zooms.change,
  x: () => current.box?.click(), c: () => isFailure(current) && $("copy").click(), "/": () => $("filter").focus(),
  Escape: () => isFailure(current) || $("back").click(),
};
for (let index = 0; index < 5; index++) keys[index + 1] = () => pressView(index);

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (target === $("filter")) {
    if (key === "Enter" || key === "Escape") target.blur();
    return;
  }
  const isOwnKey = (key === " " && target.matches?.("button, [type=checkbox]")) || (target === $("mix") && key.startsWith("Arrow"));
  if (isOwnKey || event.ctrlKey || event.metaKey || event.altKey || !keys[key] || (!current && key !== "/")) return;
  event.preventDefault();
  keys[key]();
});
