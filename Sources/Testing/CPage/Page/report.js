// The list, the accept command, the gallery and the keyboard. Names reach the page only as text.

const $ = (id) => document.getElementById(id);
const entries = JSON.parse($("data").textContent);
const failures = entries.filter((entry) => entry.verdict.status !== "same");
const passes = entries.filter((entry) => entry.verdict.status === "same");
const viewer = new Viewer($("panes"), $("readout"));
const timeline = new Timeline(
  { container: $("timeline"), graph: $("graph"), scrubber: $("scrubber"), clock: $("clock"), play: $("play") },
  (frame) => viewer.seek(frame)?.catch(showProblem));
let current = null;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const diagnosesOf = (entry) => (entry.verdict.comparison?.diagnoses ?? []).map((diagnosis) => diagnosis.description);
const shown = () => failures.filter((entry) => !entry.row.hidden);

// The list

for (const entry of failures) {
  const { verdict } = entry;
  entry.box = make("input", { type: "checkbox", disabled: !verdict.proposal, ariaLabel: `Accept ${verdict.name}`, onchange: showCommand });
  const cause = diagnosesOf(entry)[0] ?? verdict.findings[0]?.kind ?? verdict.message.split("\n")[0];
  entry.row = make("li", { onclick: () => select(entry) }, entry.box, make("span", {}, verdict.name), make("small", {}, cause));
  $("list").append(entry.row);
}

$("filter").addEventListener("input", () => {
  const words = $("filter").value.toLowerCase().split(/\s+/);
  for (const { verdict, row } of entries) {
    const text = `${verdict.name} ${verdict.status} ${verdict.message}`.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  if (current?.row.hidden && shown().length > 0) select(shown()[0]);
});

$("choose-all").addEventListener("change", () => {
  for (const { box } of shown()) box.checked = !box.disabled && $("choose-all").checked;
  showCommand();
});

// The chosen failure

async function select(entry) {
  if (!entry || entry === current) return;
  if (current) current.row.ariaCurrent = "false";
  current = entry;
  entry.row.ariaCurrent = "true";
  entry.row.scrollIntoView({ block: "nearest" });
  const diagnoses = diagnosesOf(entry);
  $("name").textContent = entry.verdict.name;
  $("status").textContent = entry.headline;
  $("diagnosis").textContent = diagnoses.join(" ");
  $("message").textContent = entry.verdict.message.split("\n").filter((line) => !diagnoses.includes(line)).join("\n");
  $("player").hidden = Object.keys(entry.files).length === 0;
  $("detail").ariaBusy = "true";
  viewer.show({});
  timeline.show(entry.verdict);
  showCommand();
  try {
    // Holding an arrow key passes many failures, which need not be decoded.
    const sheets = await loadSides(entry, () => entry === current);
    if (entry === current) await viewer.show(sheets);
  } catch (error) {
    if (entry === current) showProblem(error);
  }
  if (entry === current) $("detail").ariaBusy = "false";
}

function showProblem(error) {
  const line = `\nThe pictures cannot be shown. ${error.message}`;
  if (!$("message").textContent.endsWith(line)) $("message").append(line);
}

/** Wires a group of buttons of which one is pressed, and returns a function that presses one. */
function choice(group, onChange) {
  const buttons = [...group.children];
  const press = (index) => {
    const next = index ?? (buttons.findIndex((button) => button.ariaPressed === "true") + 1) % buttons.length;
    buttons.forEach((button, place) => { button.ariaPressed = String(place === next); });
    onChange(buttons[next].value);
  };
  buttons.forEach((button, index) => button.addEventListener("click", () => press(index)));
  press(0);
  return press;
}

const pressView = choice($("views"), (view) => {
  $("mix").hidden = view !== "swipe" && view !== "onion";
  viewer.set({ view });
});
const pressBackdrop = choice($("backdrops"), (backdrop) => viewer.set({ backdrop }));
$("mix").addEventListener("input", () => viewer.set({ mix: $("mix").valueAsNumber / 100 }));
const zooms = {
  in: () => viewer.zoomBy(2), out: () => viewer.zoomBy(0.5), fit: () => viewer.set({ camera: null }),
  change: () => viewer.zoomToChange(),
};
for (const button of $("zoom").children) button.addEventListener("click", zooms[button.value]);

// The accept command

function showCommand() {
  const quoted = (word) => (/^[\w/.:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const ticked = failures.filter((entry) => entry.box.checked);
  const chosen = (ticked.length > 0 ? ticked : [current]).map((entry) => entry?.verdict).filter((verdict) => verdict?.proposal);
  const folder = location.protocol === "file:" ? decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "") : "";
  const results = folder === "" || folder.endsWith("/.build/onionskin") ? [] : ["--results", folder];
  const commands = [...new Set(chosen.map((verdict) => verdict.origin?.folder))].map((goldens) => {
    const names = chosen.filter((verdict) => verdict.origin?.folder === goldens).map((verdict) => verdict.name);
    const start = goldens ? ["onionskin", "accept", "--goldens", goldens] : ["swift", "run", "onionskin", "accept"];
    return [...start, ...results, ...(names.some((name) => name.startsWith("-")) ? ["--"] : []), ...names].map(quoted).join(" ");
  });
  $("command").textContent = commands.join("\n") || "This result cannot be accepted.";
  $("copy").disabled = commands.length === 0;
  $("copy").textContent = `Copy command to accept ${chosen.length}`;
}

$("copy").addEventListener("click", async () => {
  getSelection().selectAllChildren($("command"));
  const copied = await navigator.clipboard?.writeText($("command").textContent).then(() => true, () => false);
  $("copy").textContent = copied || document.execCommand("copy") ? "Copied" : "Selected: copy it with your keyboard";
});

// The gallery, which loads and plays only the films in sight

const playing = new Set();
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) playing[isIntersecting ? "add" : "delete"](target);
});

for (const entry of passes) {
  const { verdict } = entry;
  const layout = verdict.exhibits.gallery;
  entry.row = make("figure", {}, make("figcaption", {}, make("strong", {}, verdict.name), make("div", {}, verdict.message)));
  $("gallery").append(entry.row);
  if (!layout) continue;
  const zoom = Math.min(1, 172 / Math.max(layout.frameWidth, layout.frameHeight));
  const [width, height] = [Math.round(layout.frameWidth * zoom), Math.round(layout.frameHeight * zoom)];
  const film = make("div", { className: "film" });
  const sheetSize = `${width * Math.min(10, layout.count)}px ${height * Math.ceil(layout.count / 10)}px`;
  Object.assign(film.style, { width: `${width}px`, height: `${height}px`, backgroundSize: sheetSize });
  film.showAt = (seconds) => {
    const times = verdict.times ?? [0];
    const frame = times.findLastIndex((time) => time <= seconds % (times.at(-1) + 0.6));
    film.style.backgroundImage ||= `url("${urlOf(entry.files.gallery)}")`;
    film.style.backgroundPosition = `${-(frame % 10) * width}px ${-Math.floor(frame / 10) * height}px`;
  };
  entry.row.prepend(make("div", { className: "screen" }, film));
  watcher.observe(film);
}

const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
setInterval(() => { for (const film of playing) film.showAt(isCalm ? 0 : performance.now() / 1000); }, 1000 / 30);

function showGallery(isOn) {
  $("gallery").hidden = !isOn;
  $("detail").hidden = document.querySelector("aside").hidden = isOn;
  $("show-failures").ariaPressed = String(!isOn);
  $("show-passed").ariaPressed = String(isOn);
}

// The keyboard

const move = (step) => select(shown()[shown().indexOf(current) + step]);
const keys = {
  ArrowDown: () => move(1), ArrowUp: () => move(-1), j: () => move(1), k: () => move(-1),
  ArrowRight: () => timeline.seek(timeline.frame + 1), ArrowLeft: () => timeline.seek(timeline.frame - 1),
  Home: () => timeline.seek(0), End: () => timeline.seek(Infinity), " ": () => timeline.toggle(),
  f: () => timeline.seek(timeline.first), w: () => timeline.seek(timeline.worst), b: () => pressBackdrop(),
  "+": zooms.in, "=": zooms.in, "-": zooms.out, 0: zooms.fit, z: zooms.change,
  x: () => current.box.click(), c: () => $("copy").click(), "/": () => $("filter").focus(),
};
for (let index = 0; index < 5; index++) keys[index + 1] = () => pressView(index);

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (target === $("filter")) {
    if (key === "Enter" || key === "Escape") target.blur();
    return;
  }
  const isOwnKey = (key === " " && target.matches?.("button, [type=checkbox]")) || (target === $("mix") && key.startsWith("Arrow"));
  if (isOwnKey || event.ctrlKey || event.metaKey || event.altKey || !keys[key] || ($("detail").hidden && key !== "/")) return;
  event.preventDefault();
  keys[key]();
});

Object.assign($("show-failures"), { textContent: `${failures.length} failed`, disabled: failures.length === 0, onclick: () => showGallery(false) });
Object.assign($("show-passed"), { textContent: `${passes.length} passed`, onclick: () => showGallery(true) });
document.title = `Onionskin: ${failures.length} failed, ${passes.length} passed`;
showGallery(failures.length === 0);
select(failures[0]);
