// The command that accepts the ticked failures, or else the one that is open.

function acceptCommands(verdicts) {
  const quoted = (word) => (/^[\w/.:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const folder = location.protocol === "file:" ? decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "") : "";
  const results = folder === "" || folder.endsWith("/.build/onionskin") ? [] : ["--results", folder];
  return [...new Set(verdicts.map((verdict) => verdict.origin?.folder))].map((goldens) => {
    const names = verdicts.filter((verdict) => verdict.origin?.folder === goldens).map((verdict) => verdict.name);
    const start = goldens ? ["onionskin", "accept", "--goldens", goldens] : ["swift", "run", "onionskin", "accept"];
    return [...start, ...results, ...(names.some((name) => name.startsWith("-")) ? ["--"] : []), ...names].map(quoted).join(" ");
  });
}

function showCommand() {
  const ticked = failures.filter((entry) => entry.box.checked);
  const chosen = (ticked.length > 0 ? ticked : [current]).map((entry) => entry?.verdict).filter((verdict) => verdict?.proposal);
  $("command").textContent = acceptCommands(chosen).join("\n") || "This result has no new film that can become its golden.";
  $("copy").disabled = chosen.length === 0;
  $("copy").textContent = `Copy the command to accept ${chosen.length > 1 ? `these ${chosen.length}` : "it"}`;
}

$("choose-all").addEventListener("change", () => {
  for (const { box } of failures.filter((entry) => !entry.row.hidden)) box.checked = !box.disabled && $("choose-all").checked;
  showCommand();
});

$("copy").addEventListener("click", async () => {
  getSelection().selectAllChildren($("command"));
  const copied = await navigator.clipboard?.writeText($("command").textContent).then(() => true, () => false);
  $("copy").textContent = copied || document.execCommand("copy") ? "Copied" : "Selected: copy it with your keyboard";
});
