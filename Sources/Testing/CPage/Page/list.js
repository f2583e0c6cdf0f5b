// The list beside the open result, and the filter over it and the gallery.

/** The results in the list: the failures, or those of the gallery. */
let listed = null;

const shown = () => listed.filter((entry) => !entry.row.hidden);

for (const entry of entries) {
  const { verdict } = entry;
  const gist = gistOf(verdict);
  entry.row = make("li", { onclick: () => choose(entry) }, make("span", {}, verdict.name), make("small", { title: gist }, gist));
}

for (const entry of failures) {
  const { proposal, name } = entry.verdict;
  entry.box = make("input", { type: "checkbox", disabled: !proposal, ariaLabel: `Accept ${name}`, onchange: showCommand });
  entry.row.prepend(entry.box);
}

function showList(group) {
  if (group === listed) return;
  listed = group;
  $("list").replaceChildren();
  for (const { row } of group) $("list").append(row);
  $("choose").hidden = $("accept").hidden = group !== failures;
  $("back").hidden = group === failures;
}

function applyFilter() {
  const words = $("filter").value.toLowerCase().split(/\s+/);
  for (const { verdict, headline, row, tile } of entries) {
    const text = `${verdict.name} ${preview ? headline : verdict.status} ${verdict.message}`.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
    if (tile) tile.hidden = row.hidden;
  }
}

$("filter").addEventListener("input", () => {
  applyFilter();
  if (current?.row.hidden) choose(shown()[0]);
});
