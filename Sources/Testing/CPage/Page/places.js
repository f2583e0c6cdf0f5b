// Positions and sizes in words: in pixels, and in points too if the film has a scale.

/** `describe` is given a function that converts a length from pixels, and the name of the unit. */
function inBothUnits(scale, describe) {
  if (scale === 1) return describe((pixels) => pixels, "px or pt");
  const inPixels = describe((pixels) => pixels, "px");
  if (!(scale > 0)) return inPixels;
  return `${inPixels} = ${describe((pixels) => Number((pixels / scale).toFixed(2)), "pt")}`;
}

function describePoint({ x, y }, scale) {
  return inBothUnits(scale, (convert, unit) => `(${convert(x)}, ${convert(y)}) ${unit}`);
}

function describeSize({ frameWidth, frameHeight }, scale) {
  return inBothUnits(scale, (convert, unit) => `${convert(frameWidth)} x ${convert(frameHeight)} ${unit}`);
}

function describeBox({ x, y, width, height }, scale) {
  return inBothUnits(scale, (convert, unit) => `${convert(width)} x ${convert(height)} ${unit} at (${convert(x)}, ${convert(y)})`);
}
