// Decodes a PNG to its stored values. A browser's own decoder premultiplies alpha and converts
// colour, so the numbers that it gives are not the ones that were compared.

const adam7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** Resolves to {width, height, max, samples}: RGBA samples that run from 0 to max. */
async function decodePNG(bytes) {
  const view = new DataView(bytes.buffer);
  const chunks = { IDAT: [], PLTE: [], tRNS: [] };
  for (let at = 8; at + 12 <= bytes.length; at += view.getUint32(at) + 12) {
    const name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    chunks[name]?.push(bytes.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  const [width, height, depth, type] = [view.getUint32(16), view.getUint32(20), bytes[24], bytes[25]];
  const data = await inflate(chunks.IDAT);
  const channels = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }[type];
  const max = depth === 16 ? 65535 : 255;
  const samples = new (depth === 16 ? Uint16Array : Uint8Array)(width * height * 4);
  const expand = expander(type, depth, max, chunks.PLTE[0], chunks.tRNS[0]);

  let at = 0;
  for (const [left, top, stepX, stepY] of bytes[28] ? adam7 : [[0, 0, 1, 1]]) {
    const columns = Math.ceil((width - left) / stepX);
    const size = Math.ceil((columns * channels * depth) / 8);
    let above = new Uint8Array(size);
    for (let y = top; y < height && columns > 0; y += stepY) {
      const row = data.subarray(at + 1, at + 1 + size);
      unfilter(data[at], row, above, Math.max(1, (channels * depth) / 8));
      [above, at] = [row, at + 1 + size];
      if (type === 6 && depth === 8 && stepX === 1) {
        samples.set(row, y * width * 4);
        continue;
      }
      for (let x = 0; x < columns; x++) {
        const sample = (channel) => sampleAt(row, x * channels + channel, depth);
        samples.set(expand(sample), (y * width + left + x * stepX) * 4);
      }
    }
  }
  return { width, height, max, samples };
}

/** Skips zlib's header and its Adler-32, which the comparison does not check either. */
async function inflate(parts) {
  const [headerSize, checksumSize] = [2, 4];
  const packed = new Blob(parts).slice(headerSize, -checksumSize);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function sampleAt(row, index, depth) {
  if (depth === 16) return row[2 * index] * 256 + row[2 * index + 1];
  const bit = index * depth;
  return (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** Returns a function from a pixel's samples to RGBA. */
function expander(type, depth, max, palette, transparency) {
  const isKey = (values) => transparency && values.every((value, index) => value === sampleAt(transparency, index, 16));
  const gain = max / (2 ** depth - 1);
  return {
    0: (s) => [s(0) * gain, s(0) * gain, s(0) * gain, isKey([s(0)]) ? 0 : max],
    2: (s) => [s(0), s(1), s(2), isKey([s(0), s(1), s(2)]) ? 0 : max],
    // An index past the palette is black, as in libpng.
    3: (s) => [...[0, 1, 2].map((channel) => palette[3 * s(0) + channel] ?? 0), transparency?.[s(0)] ?? 255],
    4: (s) => [s(0), s(0), s(0), s(1)],
    6: (s) => [s(0), s(1), s(2), s(3)],
  }[type];
}

function unfilter(filter, row, above, step) {
  for (let i = 0; filter > 0 && i < row.length; i++) {
    const [a, b, c] = i < step ? [0, above[i], 0] : [row[i - step], above[i], above[i - step]];
    if (filter < 4) {
      row[i] += filter === 1 ? a : filter === 2 ? b : (a + b) >> 1;
    } else {
      const [da, db, dc] = [Math.abs(b - c), Math.abs(a - c), Math.abs(a + b - 2 * c)];
      row[i] += da <= db && da <= dc ? a : db <= dc ? b : c;
    }
  }
}
