// The gallery, which loads and plays only the films in sight.

/** The longest side of a film in its tile, in CSS pixels. */
const tileSide = 172;
/** Version 1.0 wrote larger sheets, of which a few would fill the browser's memory. They play once opened. */
const mostPixelsInTile = 2 ** 24;

const inSight = new Set();
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    inSight[isIntersecting ? "add" : "delete"](target);
    target.style.backgroundImage = isIntersecting ? `url("${target.url}")` : "";
  }
});

/** A sheet is moved behind a window of one frame. An animated PNG plays by itself. */
function makeTileFilm({ verdict, film }) {
  const layout = verdict.exhibits[film.exhibit];
  const { frameWidth, frameHeight, count } = layout;
  if (!film.isAnimated && frameWidth * frameHeight * count > mostPixelsInTile) return "Open to play";
  const zoom = Math.min(1, tileSide / Math.max(frameWidth, frameHeight));
  const cell = { frameWidth: Math.ceil(frameWidth * zoom), frameHeight: Math.ceil(frameHeight * zoom) };
  const [columns, rows] = film.isAnimated ? [1, 1] : [Math.min(sheetColumns, count), Math.ceil(count / sheetColumns)];
  const element = make("div", { className: "film", url: urlOf(film.path) });
  Object.assign(element.style, {
    width: `${cell.frameWidth}px`, height: `${cell.frameHeight}px`, backgroundSize: `${columns * 100}% ${rows * 100}%`,
  });
  if (!film.isAnimated && count > 1) {
    const times = verdict.times ?? Array.from({ length: count }, (_, frame) => frame * frameLength());
    element.showAt = (seconds) => {
      const now = times[0] + (seconds % (times.at(-1) - times[0] + secondsBetweenLoops));
      const [left, top] = cornerInSheet(cell, Math.max(0, times.findLastIndex((time) => time <= now)));
      element.style.backgroundPosition = `${-left}px ${-top}px`;
    };
  }
  watcher.observe(element);
  return element;
}

function makeTile(entry) {
  const { verdict, headline, film } = entry;
  const picture = film ? makeTileFilm(entry) : verdict.isMotionCheck ? "A motion check has no film" : "No film";
  return make("a", { className: "tile", href: addressOf(entry) },
    make("div", { className: "screen" }, picture),
    make("strong", {}, verdict.name), make("span", { className: "badge" }, preview ? headline : ""),
    make("small", {}, verdict.message));
}

function fillGallery() {
  for (const entry of exhibited) $("gallery").append(entry.tile = makeTile(entry));
  if (exhibited.length === 0) $("gallery").append(make("p", { className: "hint" }, "There are no films to show."));
  if (prefersStillness) return;
  setInterval(() => { for (const film of inSight) film.showAt?.(performance.now() / 1000); }, 1000 / 30);
}
