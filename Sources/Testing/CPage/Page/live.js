// Keeps an open preview up to date. A page on disk can fetch nothing, so it polls by running a script.

const millisecondsBetweenPolls = 400;

/** Reloads the page once its folder holds another edition. `history.state` carries the reader's place across. */
async function followEditions() {
  const script = await runScript(preview.script, Date.now()).catch(() => null);
  // If the page and the script are left at odds, as by a crash between them, one reload is enough.
  if (!script?.edition || [preview.id, history.state?.edition].includes(script.edition)) {
    setTimeout(followEditions, millisecondsBetweenPolls);
    return;
  }
  const place = {
    edition: script.edition, filter: $("filter").value, scroll: $("gallery").scrollTop, backdrop: pressedIndex($("backdrops")),
    name: current?.verdict.name, frame: timeline.frame, isPlaying: timeline.isPlaying, camera: viewer.camera,
  };
  history.replaceState(place, "", current ? addressOf(current) : location.href);
  location.reload();
}

/** Opens what the address names, as the reader left it before the last reload. */
async function resume() {
  const place = history.state;
  if (place?.filter === undefined) return openAddress();
  history.replaceState({ edition: place.edition }, "");
  $("filter").value = place.filter;
  applyFilter();
  pressBackdrop(place.backdrop);
  await openAddress();
  $("gallery").scrollTop = place.scroll;
  if (!current || current.verdict.name !== place.name) return;
  viewer.set({ camera: place.camera });
  if (!place.isPlaying) timeline.seek(place.frame);
}
