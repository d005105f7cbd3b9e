// Turns a player's picture file into a small, upright sRGB JPEG. game/host/native/photo.py does the same on the
// desktop, with the same limits and messages. The browser reads the header and decodes the pixels.

const MOST_FILE_MEGABYTES = 64;
const MOST_FILE_MEGAPIXELS = 200;
const MOST_KEPT_PIXELS = 2_000_000;
const MOST_KEPT_SIDE = 4096;
const MOST_JPEG_BYTES = 900_000;
const JPEG_QUALITIES = [88, 78, 65, 50, 30, 10];
const GIFT_QUALITY = 40; // For WebP and JPEG alike, the best in tools/bench/gifts.py.
const [SHRINK, SHRINKS] = [0.98, 118];
const WHOLE = 10_000;
const ORIENTATION_OF_TURNS = [1, 6, 3, 8];
const ORIENTATION_TAG = /\x01\x12\0\x03\0\0\0\x01\0(.)|\x12\x01\x03\0\x01\0\0\0(.)/s; // EXIF has two byte orders.

// A browser never says what a file was that it could not read, so these name it in the message.
const SIGNATURES = {
  JPEG: /^\xff\xd8\xff/,
  PNG: /^\x89PNG/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF....WEBP/s,
  BMP: /^BM.{12}[\x0c-\x7c]\0\0\0/s,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  AVIF: /^....ftyp(....){0,8}avi[fs]/s,
  HEIC: /^....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)/s,
};
const NOT_IN_EVERY_BROWSER = ["TIFF", "HEIC"];

// For EXIF orientations 1 to 8, the matrix that sets a picture upright about its centre.
const UPRIGHT = [
  [1, 0, 0, 1], [-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1],
  [0, 1, 1, 0], [0, 1, -1, 0], [0, -1, -1, 0], [0, -1, 1, 0],
];

/** Resolves to a JPEG's bytes, or rejects with an Error that has a `template` to translate and its `values`. */
export async function decodePhoto(file) {
  const bytes = await readFile(file);
  const format = Object.keys(SIGNATURES).find((name) => SIGNATURES[name].test(text(bytes, 0, 48)));
  if (!format) throw refusal("This file is not a picture that the game can read. Try a JPEG or PNG.");
  if (format === "JPEG") endBeforeSamsungTrailer(bytes);
  const orientation = format === "WebP" ? takeWebpOrientation(bytes) : 1;
  const blob = new Blob([bytes], { type: `image/${format.toLowerCase()}` });
  const refuse = () => Promise.reject(unreadable(format));
  const size = await statedSize(blob).catch(refuse);
  checkPixels(size);
  const bitmap = await decode(blob, size).catch(refuse);
  const canvas = document.createElement("canvas");
  try {
    drawUpright(canvas, bitmap, keptSize(size), orientation);
    return await encode(canvas);
  } catch (error) {
    throw error.template ? error : refusal("This browser has too little memory for this picture.");
  } finally {
    bitmap.close();
    canvas.width = canvas.height = 0; // Safari counts a canvas against its memory limit until it is emptied.
  }
}

/** A part of a kept photo as a JPEG. `turns` and `crop` are as in game/player/library.py. */
export function renderPhoto(bytes, turns, crop, mostPixels) {
  return withCut(bytes, turns, crop, (area, draw) => draw(Math.min(1, Math.sqrt(mostPixels / area))).then(encode));
}

/** The best picture of that part which fits. game/host/native/squeezing.py takes the same steps. */
export function squeezePhoto(bytes, turns, crop, mostBytes) {
  return withCut(bytes, turns, crop, async (area, draw) => {
    // Safari reads WebP, but answers a request for one with a PNG.
    const writesWebp = (await toBlob(await draw(0), "image/webp", GIFT_QUALITY)).type === "image/webp";
    const type = writesWebp ? "image/webp" : "image/jpeg";
    const steps = [];
    for (let quality = 95; quality > GIFT_QUALITY; quality -= 5) steps.push([1, quality]);
    for (let count = 0; count < SHRINKS; count++) steps.push([SHRINK ** count, GIFT_QUALITY]);
    let best;
    for (let low = 0, high = steps.length; low < high; ) {
      const middle = (low + high) >> 1;
      const blob = await toBlob(await draw(steps[middle][0]), type, steps[middle][1]);
      if (blob.size <= mostBytes) [best, high] = [blob, middle];
      else low = middle + 1;
    }
    return new Uint8Array(await best.arrayBuffer());
  });
}

/** Calls `use` with the part's area in pixels, and a function that draws it at any scale. */
async function withCut(bytes, turns, crop, use) {
  const whole = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw damaged(text(bytes, 0) === "RIFF" ? "WebP" : "JPEG");
  });
  let [left, top, right, bottom] = crop;
  for (let turn = 0; turn < turns; turn++) [left, top, right, bottom] = [top, WHOLE - right, bottom, WHOLE - left];
  const [x, endX] = [left, right].map((edge) => Math.floor((edge * whole.width) / WHOLE));
  const [y, endY] = [top, bottom].map((edge) => Math.floor((edge * whole.height) / WHOLE));
  const size = [endX - x || 1, endY - y || 1];
  const canvas = document.createElement("canvas");

  async function draw(scale) {
    const [resizeWidth, resizeHeight] = size.map((side) => Math.max(1, Math.floor(side * scale)));
    const part = await createImageBitmap(whole, x, y, ...size, { resizeWidth, resizeHeight, resizeQuality: "high" });
    drawUpright(canvas, part, [resizeWidth, resizeHeight], ORIENTATION_OF_TURNS[turns]);
    part.close();
    return canvas;
  }

  try {
    return await use(size[0] * size[1], draw);
  } catch {
    throw refusal("This browser has too little memory for this picture.");
  } finally {
    whole.close();
    canvas.width = canvas.height = 0;
  }
}

function refusal(template, values = {}) {
  return Object.assign(new Error(template.replace(/{(\w+)}/g, (_, name) => values[name])), { template, values });
}

function damaged(format) {
  return refusal("This {format} file is cut off or damaged.", { format });
}

async function readFile(file) {
  if (file.size > MOST_FILE_MEGABYTES * 2 ** 20) {
    throw refusal("This file is larger than {most} MB.", { most: MOST_FILE_MEGABYTES });
  }
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw refusal("This file cannot be read.");
  if (!buffer.byteLength) throw refusal("This file is empty.");
  return new Uint8Array(buffer);
}

function unreadable(format) {
  if (!NOT_IN_EVERY_BROWSER.includes(format)) return damaged(format);
  return refusal("This browser cannot read this {format} picture. Try a JPEG or PNG.", { format });
}

/** An image that is never shown is not decoded, so its size is known before any memory is spent on its pixels. */
async function statedSize(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    return { width: image.naturalWidth, height: image.naturalHeight };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function checkPixels({ width, height }) {
  if (width * height > MOST_FILE_MEGAPIXELS * 1e6) {
    throw refusal("This picture has more than {most} megapixels.", { most: MOST_FILE_MEGAPIXELS });
  }
}

function keptSize({ width, height }) {
  const scale = Math.min(1, Math.sqrt(MOST_KEPT_PIXELS / (width * height)), MOST_KEPT_SIDE / Math.max(width, height));
  return [width, height].map((side) => Math.max(1, Math.floor(side * scale + 1e-9)));
}

/** Shrinking in two steps is smooth in every browser, and keeps the bitmap under iOS's 16 megapixels. */
function decode(blob, size) {
  const [resizeWidth, resizeHeight] = keptSize(size).map((side) => 2 * side);
  return createImageBitmap(blob, resizeWidth < size.width ? { resizeWidth, resizeHeight, resizeQuality: "high" } : {});
}

function drawUpright(canvas, bitmap, [width, height], orientation) {
  const matrix = UPRIGHT[orientation - 1] ?? UPRIGHT[0];
  [canvas.width, canvas.height] = matrix[0] ? [width, height] : [height, width];
  // The hint keeps the canvas off the GPU, whose largest texture may be smaller than a panorama.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.setTransform(...matrix, canvas.width / 2, canvas.height / 2);
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
}

const toBlob = (canvas, type, quality) => new Promise((resolve) => canvas.toBlob(resolve, type, quality / 100));

async function encode(canvas) {
  let jpeg;
  for (const quality of JPEG_QUALITIES) {
    jpeg = await toBlob(canvas, "image/jpeg", quality);
    if (jpeg.size < MOST_JPEG_BYTES) break;
  }
  return new Uint8Array(await jpeg.arrayBuffer());
}

function text(bytes, at, length = 4) {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

/** Some Samsung panoramas have a trailer in place of an end marker, and browsers take them to be cut off. */
function endBeforeSamsungTrailer(jpeg) {
  if (text(jpeg, jpeg.length - 4) !== "SEFT") return;
  const [BASELINE_FRAME, SCAN] = [0xc0, 0xda];
  const markers = new Set();
  let at = 2;
  for (; jpeg[at] === 0xff && !markers.has(SCAN); at += 2 + 256 * jpeg[at + 2] + jpeg[at + 3]) markers.add(jpeg[at + 1]);
  if (!markers.has(BASELINE_FRAME)) return;
  const isPixelData = (byte) => byte === 0 || byte === 0xff || (byte >= 0xd0 && byte <= 0xd7);
  while (at < jpeg.length - 2 && (jpeg[at] !== 0xff || isPixelData(jpeg[at + 1]))) at++;
  if (at <= jpeg.length - 2) jpeg.set([0xff, 0xd9], at);
}

/** Browsers disagree on whether a WebP's EXIF turns it. This hides the chunk from them, and returns its orientation. */
function takeWebpOrientation(webp) {
  const view = new DataView(webp.buffer);
  for (let at = 12, length; at + 8 <= webp.length; at += 8 + length + (length % 2)) {
    length = view.getUint32(at + 4, true);
    if (text(webp, at) !== "EXIF") continue;
    webp.set(new TextEncoder().encode("JUNK"), at);
    const [, big, little] = ORIENTATION_TAG.exec(text(webp, at + 8, Math.min(length, 4096))) ?? [];
    return (big ?? little)?.charCodeAt(0);
  }
}
