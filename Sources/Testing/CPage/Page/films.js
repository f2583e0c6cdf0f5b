// Films whose pixels the page can read. Each has a layout, pixels and a picture, for a frame that it has prepared.

function decodeBase64PNG(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return decodePNG(bytes);
}

const sheetColumns = 10;

/** The top left corner of a frame in a sheet. */
function cornerInSheet({ frameWidth, frameHeight }, frame) {
  return [(frame % sheetColumns) * frameWidth, Math.floor(frame / sheetColumns) * frameHeight];
}

/** A decoded contact sheet. */
class Sheet {
  constructor(image, layout) {
    Object.assign(this, { image, layout, canvas: document.createElement("canvas"), shown: -1 });
  }

  /** Where the samples of a pixel start; -1 if the sheet has no such pixel. */
  offset(frame, x, y) {
    const { frameWidth, frameHeight, count } = this.layout;
    if (frame >= count || x < 0 || y < 0 || x >= frameWidth || y >= frameHeight) return -1;
    const [left, top] = this.corner(frame);
    return ((top + y) * this.image.width + left + x) * 4;
  }

  corner(frame) { return cornerInSheet(this.layout, frame); }

  pixel(frame, x, y) {
    const at = this.offset(frame, x, y);
    return at < 0 ? null : [...this.image.samples.subarray(at, at + 4)];
  }

  picture(frame) {
    const { frameWidth, frameHeight } = this.layout;
    if (frame !== this.shown) {
      if (this.offset(frame, 0, 0) < 0) return null;
      this.pixels ??= new ImageData(frameWidth, frameHeight);
      for (let y = 0; y < frameHeight; y++) {
        const row = this.image.samples.subarray(this.offset(frame, 0, y)).subarray(0, frameWidth * 4);
        this.pixels.data.set(this.image.max === 255 ? row : row.map((value) => value / 257), y * frameWidth * 4);
      }
      Object.assign(this.canvas, { width: frameWidth, height: frameHeight });
      this.canvas.getContext("2d").putImageData(this.pixels, 0, 0);
      this.shown = frame;
    }
    return this.canvas;
  }
}

/** A film that holds the pixels of one frame at a time. */
class LongFilm extends Sheet {
  /** The frame in `image`; -1 while there is none. */
  held = -1;

  corner() { return [0, 0]; }

  offset(frame, x, y) { return frame === this.held ? super.offset(frame, x, y) : -1; }
}

/** A film whose frames are built from patches, which are loaded as they are needed. */
class PatchedFilm extends LongFilm {
  /** The last script that was run, as the next patch is often in it. */
  recent = {};

  constructor(layout, placements, scripts) {
    super(null, layout);
    Object.assign(this, { placements, scripts });
  }

  async prepare(frame) {
    if (frame === this.held || frame >= this.layout.count) return;
    const first = frame > this.held ? this.held + 1 : 0;
    this.held = -1;
    for (const placement of PatchedFilm.visible(this.placements.slice(first, frame + 1))) await this.apply(placement);
    this.held = frame;
  }

  /** Leaves out the patches that a later one wholly replaces. Only the nearest few are asked. */
  static visible(placements) {
    const covers = (a, b) => a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
    const [kept, solid] = [[], []];
    for (const placement of placements.reverse()) {
      if (solid.slice(-32).some((later) => covers(later, placement))) continue;
      kept.push(placement);
      if (!placement.isSparse) solid.push(placement);
    }
    return kept.reverse();
  }

  async apply({ x, y, width, height, isSparse, script, slot }) {
    if (this.recent.script !== script) this.recent = { script, patches: (await runScript(this.scripts[script])).frames };
    const { max, samples } = await decodeBase64PNG(this.recent.patches[slot]);
    const { frameWidth, frameHeight } = this.layout;
    this.image ??= { width: frameWidth, max, samples: new samples.constructor(frameWidth * frameHeight * 4) };
    for (let row = 0; row < height; row++) {
      const source = samples.subarray(row * width * 4, (row + 1) * width * 4);
      const target = this.image.samples.subarray(((y + row) * frameWidth + x) * 4);
      if (!isSparse) target.set(source);
      for (let at = 0; isSparse && at < source.length; at += 4) {
        if (source[at + 3] === 0) continue;
        for (let sample = at; sample < at + 4; sample++) target[sample] = source[sample];
      }
    }
  }
}

/** The diff of a film that is too large to store one for. Its colours are those of DiffPicture.swift. */
class LiveDiff extends LongFilm {
  static colors = { changed: 0xff4010f0, forgiven: 0xff20b8f8, unshared: 0xfff0a050 };

  constructor(expected, actual, tolerance) {
    const larger = (key) => Math.max(expected.layout[key], actual.layout[key]);
    const [frameWidth, frameHeight] = [larger("frameWidth"), larger("frameHeight")];
    const image = { width: frameWidth, max: 255, samples: new Uint8Array(frameWidth * frameHeight * 4) };
    super(image, { frameWidth, frameHeight, count: larger("count") });
    Object.assign(this, { sides: [expected, actual], tolerance });
  }

  /** Both sides must be prepared first. */
  prepare(frame) {
    if (frame === this.held) return;
    const output = new Uint32Array(this.image.samples.buffer).fill(LiveDiff.colors.unshared);
    for (let y = 0; y < this.layout.frameHeight; y++) {
      const starts = this.sides.map((side) => side.offset(frame, 0, y));
      if (starts.includes(-1)) break;
      const rows = this.sides.map(({ image, layout }, side) => {
        const row = image.samples.subarray(starts[side], starts[side] + layout.frameWidth * 4);
        return image.max === 255 ? row : Float32Array.from(row, (value) => value / 257);
      });
      this.paintRow(output.subarray(y * this.image.width), y, ...rows);
    }
    this.held = frame;
  }

  paintRow(output, y, old, now) {
    const { changed, forgiven } = LiveDiff.colors;
    const { maxDelta } = this.tolerance;
    const ignored = this.tolerance.ignored.filter((region) => y >= region.y && y < region.y + region.height);
    const isIgnored = (x) => ignored.some((region) => x >= region.x && x < region.x + region.width);
    for (let x = 0, at = 0; at < Math.min(old.length, now.length); x++, at += 4) {
      let delta = Math.abs(old[at + 3] - now[at + 3]);
      // Transparency has no colour.
      if (old[at + 3] !== 0 && now[at + 3] !== 0) {
        delta = Math.max(delta, Math.abs(old[at] - now[at]), Math.abs(old[at + 1] - now[at + 1]), Math.abs(old[at + 2] - now[at + 2]));
      }
      if (delta > 0) {
        output[x] = delta <= maxDelta || (ignored.length > 0 && isIgnored(x)) ? forgiven : changed;
      } else {
        const light = (old[at] + 2 * old[at + 1] + old[at + 2]) >> 2;
        const shade = Math.floor(((80 - (light >> 2)) * old[at + 3]) / 255);
        output[x] = 0xff000000 + 0x010101 * (255 - shade);
      }
    }
  }
}

/** Resolves to a function for each exhibit of an entry whose bytes the page was given, which resolves to its film. */
async function storedFilms(entry) {
  const { exhibits } = entry.verdict;
  const script = entry.script && (await runScript(entry.script));
  const { sheets = {}, films = {}, scripts } = script?.frames ?? script ?? entry;
  const stored = {};
  for (const [name, layout] of Object.entries(exhibits)) {
    if (films[name]) stored[name] = async () => new PatchedFilm(layout, films[name], scripts);
    if (sheets[name]) stored[name] = async () => new Sheet(await decodeBase64PNG(sheets[name]), layout);
  }
  return stored;
}

/** Resolves to the expected, actual and diff sides of a failure. It stops early once `isWanted` says no. */
async function loadSides({ exhibits, comparison }, stored, isWanted) {
  const isDiffWhole = exhibits.diff?.count === frameCount(exhibits);
  const loaders = { expected: stored.expected, actual: stored.actual ?? stored.rejected, diff: isDiffWhole && stored.diff };
  const sides = {};
  for (const [name, load] of Object.entries(loaders)) {
    if (load && isWanted()) sides[name] = await load();
  }
  if (comparison && sides.expected && sides.actual) sides.diff ??= new LiveDiff(sides.expected, sides.actual, comparison.tolerance);
  return sides;
}

/** The number of frames in the longest of a verdict's exhibits. */
function frameCount(exhibits) {
  return Math.max(1, ...Object.values(exhibits).map((layout) => layout.count));
}
