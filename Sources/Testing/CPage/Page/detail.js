// The open result: loads its films, and ties the viewer, the scrubber and the curves together.

/** The open result; null while the gallery shows. */
let current = null;

const viewer = new Viewer($("panes"), $("readout"));
const curves = new Curves($("curves"));
const timeline = new Timeline(
  { container: $("timeline"), graph: $("graph"), scrubber: $("scrubber"), clock: $("clock"), play: $("play") },
  (frame) => {
    curves.seek(frame);
    viewer.seek(frame)?.catch(showProblem);
  });
timeline.scrubWith($("curves"), ".plot");

/** Resolves when the result's pictures are on screen. Null closes the open one. */
async function select(entry) {
  if (entry === current) return;
  if (current) current.row.ariaCurrent = "false";
  current = entry;
  timeline.pause();
  viewer.show({});
  $("unstepped-film").replaceChildren();
  if (!entry) return;
  const { verdict, film } = entry;
  entry.row.ariaCurrent = "true";
  entry.row.scrollIntoView({ block: "nearest" });
  showSummary(entry, (box) => viewer.zoomTo(box));
  showCommand();
  const canOnlyPlay = Boolean(film?.isAnimated && !entry.script);
  const hasPictures = Boolean(film || (isFailure(entry) && (entry.sheets || entry.script)));
  $("unstepped").hidden = !canOnlyPlay;
  $("player").hidden = canOnlyPlay || !hasPictures;
  const { expected, actual, rejected } = verdict.exhibits;
  $("detail").classList.toggle("lone", !(expected && (actual ?? rejected)));
  $("detail").classList.toggle("watching", !isFailure(entry));
  if (canOnlyPlay) $("unstepped-film").append(make("img", { src: urlOf(film.path), alt: verdict.name }));
  curves.show(verdict);
  timeline.show(verdict);
  $("detail").ariaBusy = "true";
  try {
    if (!$("player").hidden) await showPictures(entry);
  } catch (error) {
    if (entry === current) showProblem(error);
  }
  if (entry === current) $("detail").ariaBusy = "false";
}

async function showPictures(entry) {
  const { verdict, film } = entry;
  // Holding an arrow key passes many results, which need not be decoded.
  const isWanted = () => entry === current;
  const stored = await storedFilms(entry);
  const loadFilm = () => stored[film.exhibit]?.() ?? ImageSheet.load(film.path, verdict.exhibits[film.exhibit]);
  const sides = film ? { [preview ? "film" : "golden"]: await loadFilm() } : await loadSides(verdict, stored, isWanted);
  if (!isWanted()) return;
  const layers = stored.layers && verdict.layerNames ? new LayerMap(stored.layers, verdict.layerNames) : null;
  await viewer.show(sides, { layers, scale: verdict.scale });
  // A finding opens at its frame, and stays there.
  const startsPlaying = film && timeline.count > 1 && verdict.findings.length === 0 && !prefersStillness;
  if (startsPlaying && isWanted() && !timeline.isPlaying) timeline.toggle();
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
