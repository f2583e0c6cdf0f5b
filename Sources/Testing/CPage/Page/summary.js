// A result in words: its causes, then what the pixels show, then where they changed.

const diagnosesOf = (verdict) => (verdict.comparison?.diagnoses ?? []).map((diagnosis) => diagnosis.description);

const withArrows = (change) => change.replaceAll(" -> ", " → ");

/** The most telling thing that is known of a result, for a list. */
function gistOf(verdict) {
  const [cause] = verdict.causes ?? [];
  return cause ? `${cause.layer}: ${withArrows(cause.change)}` : (diagnosesOf(verdict)[0] ?? verdict.findings[0]?.kind ?? verdict.message.split("\n")[0]);
}

/** The message, without the lines that the page shows in other ways. */
function restOfMessage(verdict) {
  const causes = (verdict.causes ?? []).map(({ layer, change, source }) => `Cause: ${layer}: ${change}${source === undefined ? "" : ` (${source})`}`);
  // A layer's name may hold a line break, so a cause is taken out before the message is split.
  const message = causes.reduce((text, cause) => text.replace(`\n${cause}\n`, "\n"), `\n${verdict.message}\n`).slice(1, -1);
  const diagnoses = diagnosesOf(verdict);
  const hasBoxes = verdict.comparison?.regions.length > 0;
  return message.split("\n").filter((line) => !diagnoses.includes(line) && !(hasBoxes && /^(Where|In points): /.test(line))).join("\n");
}

/** The size and length of the film that was drawn, or else of the golden. */
function describeFilm({ exhibits, scale, times }) {
  const layout = exhibits.gallery ?? exhibits.actual ?? exhibits.rejected ?? exhibits.expected;
  if (!layout) return "";
  const seconds = times?.length > 1 ? ` in ${Number((times.at(-1) - times[0]).toFixed(3))} s` : "";
  return describeSize(layout, scale) + (layout.count > 1 ? `, ${layout.count} frames${seconds}` : "");
}

function makeCause({ layer, change, source }) {
  return make("li", {},
    make("strong", {}, layer), " ", make("span", {}, withArrows(change)),
    ...(source ? [" ", make("code", { title: "The line that added the animation" }, source)] : []));
}

/** `onBox` is called with a box of changed pixels when its button is pressed. */
function showSummary({ verdict, headline }, onBox) {
  $("name").textContent = verdict.name;
  $("status").textContent = headline;
  $("status").classList.toggle("good", verdict.status === "same");
  $("size").textContent = describeFilm(verdict);
  const causes = verdict.causes ?? [];
  $("causes").hidden = causes.length === 0;
  $("causes-title").textContent = causes.length === 1 ? "Cause" : "Causes";
  $("cause-list").replaceChildren(...causes.map(makeCause));
  $("diagnosis").textContent = diagnosesOf(verdict).join(" ");
  $("message").textContent = restOfMessage(verdict);
  showBoxes(verdict, onBox, 2);
}

/** Only the `limit` largest areas show at first, to leave room for the pictures. */
function showBoxes(verdict, onBox, limit) {
  const regions = verdict.comparison?.regions ?? [];
  const buttons = regions.slice(0, limit).map(
    (box) => make("button", { title: "Zoom to this area", onclick: () => onBox(box) }, describeBox(box, verdict.scale)));
  if (regions.length > limit) buttons.push(make("button", { onclick: () => showBoxes(verdict, onBox, Infinity) }, `${regions.length - limit} more…`));
  $("boxes").replaceChildren(...(regions.length > 0 ? ["Where: ", ...buttons] : []));
}

function showProblem(error) {
  const line = `The pictures cannot be shown. ${error.message}`;
  const { textContent } = $("message");
  if (!textContent.endsWith(line)) $("message").append(textContent ? `\n${line}` : line);
}
