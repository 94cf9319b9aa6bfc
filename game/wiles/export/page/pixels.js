// Operations on RGBA pixels, for ui/browser/pillow/. They round as Pillow does. A 2D canvas would
// not do: it premultiplies alpha, and some browsers add noise to what is read from it.

export class Bitmap {
  /**
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array<ArrayBuffer>} data
   */
  constructor(width, height, data = new Uint8Array(4 * width * height)) {
    this.width = width;
    this.height = height;
    this.data = data;
    /** The same memory, with one entry for each pixel. Alpha is the highest byte. */
    this.words = new Uint32Array(data.buffer, data.byteOffset, width * height);
  }
}

/** @type {(red: number, green: number, blue: number, alpha: number) => number} */
const word = (red, green, blue, alpha) => red | (green << 8) | (blue << 16) | (alpha << 24);

/** @type {(value: number) => number} */
const greyWord = (value) => word(value, value, value, value);

/** @type {(image: Bitmap, pixel: (index: number) => number) => Bitmap} */
function mapPixels(image, pixel) {
  const result = new Bitmap(image.width, image.height);
  for (let index = 0; index < result.words.length; index++) result.words[index] = pixel(index);
  return result;
}

/** @type {(image: Bitmap, channel: (index: number) => number) => Bitmap} */
function mapChannels(image, channel) {
  const result = new Bitmap(image.width, image.height);
  for (let index = 0; index < result.data.length; index++) result.data[index] = channel(index);
  return result;
}

/**
 * Calls `row` for each row that `source` covers when it is laid on `target` at (left, top).
 * @param {Bitmap} target
 * @param {Bitmap} source
 * @param {number} left
 * @param {number} top
 * @param {(to: number, from: number, length: number) => void} row Counted in pixels.
 */
function overlap(target, source, left, top, row) {
  const first = Math.max(0, left);
  const length = Math.min(target.width, left + source.width) - first;
  const end = length > 0 ? Math.min(target.height, top + source.height) : 0;
  for (let y = Math.max(0, top); y < end; y++) {
    row(y * target.width + first, (y - top) * source.width + first - left, length);
  }
}

/** @type {(width: number, height: number, ...colour: [number, number, number, number]) => Bitmap} */
export function filled(width, height, ...colour) {
  const result = new Bitmap(width, height);
  result.words.fill(word(...colour));
  return result;
}

/** @type {(width: number, height: number, bytes: import("page/python.js").Bytes) => Bitmap} */
export const from_bytes = (width, height, bytes) => new Bitmap(width, height, bytes.toJs());

/** @type {(image: Bitmap, left: number, top: number, width: number, height: number) => Bitmap} */
export function crop(image, left, top, width, height) {
  const result = new Bitmap(width, height);
  paste(result, image, -left, -top);
  return result;
}

/** @type {(target: Bitmap, source: Bitmap, left: number, top: number, mask?: Bitmap) => void} */
export function paste(target, source, left, top, mask) {
  overlap(target, source, left, top, (to, from, length) => {
    if (!mask) return target.words.set(source.words.subarray(from, from + length), to);
    for (let byte = 0; byte < 4 * length; byte++) {
      const share = mask.data[(4 * from + byte) | 3] / 255;
      const under = target.data[4 * to + byte];
      target.data[4 * to + byte] = under + (source.data[4 * from + byte] - under) * share + 0.5;
    }
  });
}

/** @type {(target: Bitmap, source: Bitmap, left: number, top: number) => void} */
export function composite(target, source, left, top) {
  overlap(target, source, left, top, (to, from, length) => {
    for (let x = 0; x < length; x++) {
      const [over, under] = [4 * (from + x), 4 * (to + x)];
      const alpha = source.data[over + 3];
      if (alpha === 255) {
        target.words[to + x] = source.words[from + x];
      } else if (alpha > 0) {
        const total = alpha + (target.data[under + 3] * (255 - alpha)) / 255;
        for (let band = 0; band < 3; band++) {
          const old = target.data[under + band];
          target.data[under + band] =
            old + ((source.data[over + band] - old) * alpha) / total + 0.5;
        }
        target.data[under + 3] = total + 0.5;
      }
    }
  });
}

/**
 * Each pixel (x, y) of the result is the source's pixel at (ax + by + c, dx + ey + f).
 * @type {(image: Bitmap, width: number, height: number, ...matrix: number[]) => Bitmap}
 */
export function affine(image, width, height, ...[a, b, c, d, e, f]) {
  // Pillow steps in 16.16 fixed point unless the picture is only scaled.
  const step = b || d ? (/** @type {number} */ n) => Math.round(n * 65536) / 65536 : Number;
  const result = new Bitmap(width, height);
  let [rowX, rowY] = [step(c + (a + b) / 2), step(f + (d + e) / 2)];
  [a, b, d, e] = [a, b, d, e].map((n) => step(n));
  for (let row = 0; row < height; row++, rowX += b, rowY += e) {
    for (let column = 0, x = rowX, y = rowY; column < width; column++, x += a, y += d) {
      if (x >= 0 && y >= 0 && x < image.width && y < image.height) {
        result.words[row * width + column] = image.words[(y | 0) * image.width + (x | 0)];
      }
    }
  }
  return result;
}

/**
 * The source pixels whose centres lie under one pixel of a resized picture.
 * @type {(index: number, from: number, to: number) => number[]}
 */
function span(index, from, to) {
  const centre = (index + 0.5) * (from / to);
  const reach = Math.max(1, from / to) / 2;
  return [Math.floor(centre - reach + 0.5), Math.min(from, Math.floor(centre + reach + 0.5))].map(
    (edge) => Math.max(0, edge),
  );
}

/**
 * Resizes by averaging. Colours are weighted by alpha, so that a hidden one does not show.
 * @type {(image: Bitmap, width: number, height: number) => Bitmap}
 */
export function average(image, width, height) {
  const result = new Bitmap(width, height);
  const columns = Array.from({ length: width }, (_, x) => span(x, image.width, width));
  for (let row = 0; row < height; row++) {
    const [top, bottom] = span(row, image.height, height);
    for (const [column, [left, right]] of columns.entries()) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let y = top; y < bottom; y++) {
        for (let at = 4 * (y * image.width + left); at < 4 * (y * image.width + right); at += 4) {
          const weight = image.data[at + 3];
          red += image.data[at] * weight;
          green += image.data[at + 1] * weight;
          blue += image.data[at + 2] * weight;
          alpha += weight;
        }
      }
      const mean = alpha / ((right - left) * (bottom - top)) + 0.5;
      const pixel = word(red / alpha + 0.5, green / alpha + 0.5, blue / alpha + 0.5, mean);
      result.words[row * width + column] = pixel;
    }
  }
  return result;
}

/** @typedef {(first: Bitmap, second: Bitmap) => Bitmap} Blend */

/** @type {Blend} */
export const multiply = (a, b) => mapChannels(a, (at) => (a.data[at] * b.data[at]) / 255);
/** @type {Blend} */
export const difference = (a, b) => mapChannels(a, (at) => Math.abs(a.data[at] - b.data[at]));
/** @type {Blend} */
export const lighter = (a, b) => mapChannels(a, (at) => Math.max(a.data[at], b.data[at]));

/** @type {(image: Bitmap, table: import("page/python.js").Bytes) => Bitmap} */
export function look_up(image, table) {
  const values = table.toJs();
  // A table has 256 entries for each channel.
  return mapChannels(image, (at) => values[((at % 4) * 256 + image.data[at]) % values.length]);
}

/** @type {(image: Bitmap, band: number) => Bitmap} */
export const channel = (image, band) =>
  mapPixels(image, (at) => greyWord(image.data[4 * at + band]));

/** @type {(red: Bitmap, green: Bitmap, blue: Bitmap, alpha: Bitmap) => Bitmap} */
export const merge = (r, g, b, a) =>
  mapPixels(r, (at) => word(r.data[4 * at], g.data[4 * at], b.data[4 * at], a.data[4 * at]));

/** @type {(image: Bitmap) => Bitmap} */
export const opaque = (image) => mapPixels(image, (at) => image.words[at] | word(0, 0, 0, 255));

/** @type {(image: Bitmap) => Bitmap} */
export function grey(image) {
  const { data } = image;
  return mapPixels(image, (at) =>
    greyWord(0.299 * data[4 * at] + 0.587 * data[4 * at + 1] + 0.114 * data[4 * at + 2] + 0.5),
  );
}

/**
 * Each pixel of a grey picture becomes the brightest within `reach` of it.
 * @type {(image: Bitmap, reach: number) => Bitmap}
 */
export function dilate(image, reach) {
  const result = new Bitmap(image.width, image.height);
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      overlap(result, image, dx, dy, (to, from, length) => {
        for (let x = 0; x < length; x++) {
          result.words[to + x] = Math.max(result.words[to + x], image.words[from + x]);
        }
      });
    }
  }
  return result;
}

/**
 * Returns the left, top, right and bottom of what is not transparent.
 * @type {(image: Bitmap) => number[]}
 */
export function bounds({ width, height, data }) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return [left, top, right, bottom];
}

/** @type {(image: Bitmap) => number[]} */
export const extremes = ({ data }) => [
  data.reduce((least, value) => Math.min(least, value), 255),
  data.reduce((most, value) => Math.max(most, value), 0),
];

/**
 * Fills a convex polygon, with its edge. `corners` is x and y for each in turn.
 * @type {(image: Bitmap, r: number, g: number, b: number, a: number, ...corners: number[]) => void}
 */
export function polygon(image, r, g, b, a, ...corners) {
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, index) => index % 2 === axis));
  const right = Math.min(image.width - 1, Math.max(...xs));
  const bottom = Math.min(image.height - 1, Math.max(...ys));
  for (let y = Math.max(0, Math.min(...ys)); y <= bottom; y++) {
    for (let x = Math.max(0, Math.min(...xs)); x <= right; x++) {
      const sides = xs.map((_, from) => {
        const to = (from + 1) % xs.length;
        return (xs[to] - xs[from]) * (y - ys[from]) - (ys[to] - ys[from]) * (x - xs[from]);
      });
      if (sides.every((side) => side >= 0) || sides.every((side) => side <= 0)) {
        image.words[y * image.width + x] = word(r, g, b, a);
      }
    }
  }
}
