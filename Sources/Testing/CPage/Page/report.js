// Chooses what shows, the gallery or one result, and keeps the address in step: index.html#NAME.

const addressOf = (entry) => `#${encodePath(entry.verdict.name)}`;

/** Shows a result, or the gallery for null. */
function show(entry) {
  const isInFailures = isFailure(entry);
  $("gallery").hidden = entry !== null;
  $("detail").hidden = $("sidebar").hidden = entry === null;
  $("show-failures").ariaPressed = String(isInFailures);
  $("show-passed").ariaPressed = String(!isInFailures);
  $("unknown-name").textContent = "";
  if (entry) showList(isInFailures ? failures : exhibited);
  return select(entry);
}

let addressTimer;

/** Shows what the reader chose. The address follows after a pause, as browsers limit how often it may change. */
function choose(entry) {
  if (entry === undefined) return;
  show(entry);
  clearTimeout(addressTimer);
  const address = entry ? addressOf(entry) : location.pathname + location.search;
  addressTimer = setTimeout(() => history.replaceState({ isGallery: entry === null }, "", address), 150);
}

function nameInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

function openAddress() {
  clearTimeout(addressTimer);
  const name = nameInAddress();
  const named = entries.find((entry) => entry.verdict.name === name);
  const showing = show(named ?? (history.state?.isGallery ? null : failures[0]) ?? null);
  if (name !== "" && !named) $("unknown-name").textContent = `Nothing here is named “${name}”.`;
  return showing;
}

const tally = preview ? counting(entries.length, "film") : `${exhibited.length} passed`;
Object.assign($("show-failures"), {
  textContent: `${failures.length} failed`, hidden: Boolean(preview), disabled: failures.length === 0,
  onclick: () => isFailure(current) || choose(failures.find((entry) => !entry.row.hidden) ?? failures[0]),
});
Object.assign($("show-passed"), { textContent: tally, onclick: () => choose(null) });
$("back").addEventListener("click", () => choose(null));
document.title = preview ? `Onionskin preview: ${tally}` : `Onionskin: ${failures.length} failed, ${tally}`;
if (preview) {
  $("title").textContent = "Onionskin preview";
  $("filter").placeholder = "Filter by name (press /)";
}

fillGallery();
addEventListener("hashchange", openAddress);
resume();
if (preview) followEditions();
