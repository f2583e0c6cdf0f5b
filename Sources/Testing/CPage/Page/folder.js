// The results that were written into the page, and the files beside it.

const { entries, preview } = JSON.parse($("data").textContent);
/** The results that need a decision. A preview judges nothing, so it has none. */
const failures = entries.filter((entry) => !preview && entry.verdict.status !== "same");
/** The results of the gallery: those that passed, or all of a preview's. */
const exhibited = entries.filter((entry) => preview || entry.verdict.status === "same");
// A pass without a film has nothing to show, so it goes last. In a preview it is an error, which must be seen.
if (!preview) exhibited.sort((a, b) => Number(!a.film) - Number(!b.film));

const isFailure = (entry) => failures.includes(entry);

const encodePath = (path) => path.split("/").map(encodeURIComponent).join("/");

/** A preview's files are rewritten under the same names, so its edition keeps them out of the browser's cache. */
function urlOf(path, version = preview?.id) {
  return `./${encodePath(path)}${version ? `?${version}` : ""}`;
}

const missingFile = (path) => new Error(`${path} is missing or damaged. Keep index.html in its results folder.`);

/** Runs one of the folder's scripts, and resolves to its element, on which it leaves its data. */
function runScript(path, version) {
  const script = make("script", { src: urlOf(path, version) });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script);
    script.onerror = () => reject(missingFile(path));
    document.head.append(script);
  }).finally(() => script.remove());
}
