// Plots each changed property's expected and actual values under the scrubber, a value to a frame.

const curveSides = ["expected", "actual"];

/** Numbers in 4 significant digits, or as many more as it takes to tell two of them apart. */
function describeValues(values) {
  const rounded = (digits) => values.map((value) => (Number.isFinite(value) ? String(Number(value.toPrecision(digits))) : "no layer"));
  const distinct = (list) => new Set(list.map((value) => value ?? null)).size;
  let digits = 4;
  while (digits < 17 && distinct(rounded(digits)) < distinct(values)) digits++;
  return rounded(digits);
}

/** Curves with the same values, such as the x and y of an even scale, become one that has all their names. */
function mergingTwins(curves) {
  const merged = new Map();
  for (const curve of curves) {
    const values = JSON.stringify([curve.expected, curve.actual]);
    const twin = merged.get(values);
    merged.set(values, twin ? { ...twin, name: `${twin.name}, ${curve.name}` } : curve);
  }
  return [...merged.values()];
}

/** One number of one property. Its lines lie in a box 100 units square, stretched to the scrubber's width. */
class Plot {
  constructor(layer, curve, count) {
    this.count = count;
    this.values = curveSides.map((side) => curve[side].slice(0, count));
    this.lengths = curveSides.map((side) => curve[side].length);
    const known = this.values.flat().filter(Number.isFinite);
    this.isEmpty = known.length === 0;
    this.low = known.reduce((a, b) => Math.min(a, b), Infinity);
    this.high = known.reduce((a, b) => Math.max(a, b), -Infinity);

    const lines = curveSides.map((side, index) => makeSVG("path", { class: side, d: this.path(this.values[index]) }));
    this.playhead = makeSVG("line", { class: "playhead", y1: "-10%", y2: "110%" });
    this.dots = curveSides.map((side) => makeSVG("circle", { class: side }));
    this.readings = curveSides.map((side) => make("output", { className: side }));
    const title = `${layer}: ${curve.name}`;
    const bounds = describeValues(this.low === this.high ? [this.low] : [this.high, this.low]);
    this.element = make("figure", { className: "curve" },
      make("figcaption", { title }, `${layer}: `, make("strong", {}, curve.name)),
      make("div", { className: "bounds" }, ...bounds.map((text) => make("span", { title: text }, text))),
      make("div", { className: "plot", role: "img", ariaLabel: `${title}, expected and actual in each frame` },
        makeSVG("svg", {}, this.playhead, makeSVG("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...lines.toReversed()), ...this.dots)),
      make("div", { className: "readings" }, ...curveSides.map((side, index) => make("div", {}, Plot.sample(side), `${side} `, this.readings[index]))));
  }

  /** A short piece of a side's line, for the key. */
  static sample(side) { return makeSVG("svg", { class: "sample" }, makeSVG("path", { class: side, d: "M1 5H21" })); }

  x(frame) { return (100 * frame) / (this.count - 1); }

  /** A constant lies half way up. The values are halved first, so that no difference of two overflows. */
  y(value) {
    const range = this.high / 2 - this.low / 2;
    return range > 0 ? 100 * ((this.high / 2 - value / 2) / range) : 50;
  }

  /** The line breaks where the layer is absent. Each run starts with a step of no length, so that a lone value is a dot. */
  path(values) {
    return values.map((value, frame) => {
      if (!Number.isFinite(value)) return "";
      const point = `${this.x(frame).toFixed(3)} ${this.y(value).toFixed(3)}`;
      return Number.isFinite(values[frame - 1]) ? `L${point}` : `M${point}h0`;
    }).join("");
  }

  seek(frame) {
    const x = `${this.x(frame)}%`;
    for (const end of ["x1", "x2"]) this.playhead.setAttribute(end, x);
    const values = this.values.map((side) => side[frame]);
    describeValues(values).forEach((text, side) => {
      const isThere = Number.isFinite(values[side]);
      this.readings[side].textContent = frame < this.lengths[side] ? text : "no frame";
      this.dots[side].style.display = isThere ? "" : "none";
      this.dots[side].setAttribute("cx", x);
      this.dots[side].setAttribute("cy", `${isThere ? this.y(values[side]) : 0}%`);
    });
  }
}

class Curves {
  /** More would make each step of the scrubber slow, and nobody would read them. */
  static mostPlots = 32;
  plots = [];

  constructor(container) { this.container = container; }

  /** A still has no scrubber, and its cause already gives both values. */
  show({ causes = [], exhibits }) {
    const count = frameCount(exhibits);
    const curves = count > 1 ? causes.flatMap(({ layer, curves }) => mergingTwins(curves).map((curve) => ({ layer, curve }))) : [];
    const leftOut = curves.length - Curves.mostPlots;
    this.plots = curves.slice(0, Curves.mostPlots).map(({ layer, curve }) => new Plot(layer, curve, count)).filter((plot) => !plot.isEmpty);
    this.container.replaceChildren(...this.plots.map((plot) => plot.element));
    this.container.scrollTop = 0;
    if (leftOut > 0) this.container.append(make("p", { className: "hint" }, `And ${counting(leftOut, "more curve")}.`));
  }

  seek(frame) { for (const plot of this.plots) plot.seek(frame); }
}
