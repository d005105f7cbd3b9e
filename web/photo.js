// Turns a player's picture file into a small, upright sRGB JPEG. game/host/native/photo.py does the same on the
// desktop, with the same limits and messages. The browser decodes the pixels. The file's structure is read here,
// because browsers accept cut-off files, try any size, and disagree about orientation.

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

// Each reader gives {width, height, orientation}, as far as it knows them, and throws if the file is cut off.
// A reader that gives an orientation also resets it in the bytes, so that no browser applies it a second time.
// An optional format is one that some browsers cannot decode.
const FORMATS = [
  { name: "JPEG", signature: /^\xff\xd8\xff/, read: readJpeg },
  { name: "PNG", signature: /^\x89PNG/, read: readPng },
  { name: "GIF", signature: /^GIF8[79]a/, read: readGif },
  { name: "WebP", signature: /^RIFF....WEBP/s, read: readWebp },
  { name: "BMP", signature: /^BM.{12}[\x0c-\x7c]\0\0\0/s, read: readBmp },
  { name: "TIFF", signature: /^(II[*+]\0|MM\0[*+])/, read: readTiff, optional: true },
  { name: "AVIF", signature: /^....ftyp(....){0,8}avi[fs]/s, read: readHeif, optional: true },
  { name: "HEIC", signature: /^....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)/s, read: readHeif, optional: true },
];

// For EXIF orientations 1 to 8, the matrix that sets a picture upright about its centre.
const UPRIGHT = [
  [1, 0, 0, 1], [-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1],
  [0, 1, 1, 0], [0, 1, -1, 0], [0, -1, -1, 0], [0, -1, 1, 0],
];

/** Resolves to a JPEG's bytes, or rejects with an Error that has a `template` to translate and its `values`. */
export async function decodePhoto(file) {
  const bytes = await readFile(file);
  const format = FORMATS.find(({ signature }) => signature.test(text(bytes, 0, 48)));
  if (!format) throw refusal("This file is not a picture that the game can read. Try a JPEG or PNG.");
  const header = readHeader(format, bytes);
  checkPixels(header);
  const bitmap = await decode(format, header, bytes);
  const canvas = document.createElement("canvas");
  try {
    checkPixels(bitmap);
    drawUpright(canvas, bitmap, keptSize(format.optional ? bitmap : header), header.orientation);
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
    throw damaged({ name: text(bytes, 0) === "RIFF" ? "WebP" : "JPEG" });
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
  return refusal("This {format} file is cut off or damaged.", { format: format.name });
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

function readHeader(format, bytes) {
  try {
    return format.read(bytes, new DataView(bytes.buffer));
  } catch {
    throw damaged(format);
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

async function decode(format, header, bytes) {
  // Shrinking in two steps is smooth in every browser, and keeps the bitmap under iOS's 16 megapixels.
  // The optional formats are turned by the browser, so their header's size may be the wrong way round.
  const [resizeWidth, resizeHeight] = keptSize(header).map((side) => 2 * side);
  const shrink = !format.optional && resizeWidth < header.width;
  const blob = new Blob([bytes], { type: `image/${format.name.toLowerCase()}` });
  try {
    return await createImageBitmap(blob, shrink ? { resizeWidth, resizeHeight, resizeQuality: "high" } : {});
  } catch {
    if (!format.optional) throw damaged(format);
    throw refusal("This browser cannot read this {format} picture. Try a JPEG or PNG.", { format: format.name });
  }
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

// The readers. A DataView throws when read past its end, which is how most of them notice a cut.

function text(bytes, at, length = 4) {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

function needLength(bytes, length) {
  if (bytes.length < length) throw new RangeError("cut off");
}

function readJpeg(bytes, view) {
  const header = {};
  // Some Samsung panoramas have a trailer in place of an end marker. It shows that they are whole, but browsers want
  // the marker, so one is written over the trailer's first stray marker, or failing that over its last bytes.
  const hasTrailer = text(bytes, bytes.length - 4) === "SEFT";
  if (hasTrailer) view.setUint16(bytes.length - 2, 0xffd9);
  for (let at = 2, hasOneScan = false, isLastScan = false; ; ) {
    at = bytes.indexOf(0xff, at);
    const marker = view.getUint16(at) & 0xff;
    const isPixelData = marker === 0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd7);
    if (hasTrailer && isLastScan && !isPixelData) bytes[at + 1] = 0xd9;
    if (bytes[at + 1] === 0xd9) return header; // A second picture or a video may follow.
    hasOneScan ||= marker === 0xc0;
    isLastScan ||= hasOneScan && marker === 0xda;
    const isSegment = !isPixelData && marker >= 0xc0 && marker !== 0xd8;
    const end = isSegment ? at + 2 + view.getUint16(at + 2) : at + 1;
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      header.height ??= view.getUint16(at + 5);
      header.width ??= view.getUint16(at + 7);
    } else if (marker === 0xe1 && text(bytes, at + 4) === "Exif") {
      header.orientation ??= takeOrientation(bytes.subarray(at + 4, end));
    }
    at = end;
  }
}

function readPng(bytes, view) {
  const header = { width: view.getUint32(16), height: view.getUint32(20) };
  for (let at = 8, end; text(bytes, at + 4) !== "IEND"; at = end) {
    end = at + 12 + view.getUint32(at);
    if (text(bytes, at + 4) === "eXIf") {
      header.orientation ??= takeOrientation(bytes.subarray(at + 8, end - 4));
      view.setUint32(end - 4, crc32(bytes.subarray(at + 4, end - 4)));
    }
  }
  return header;
}

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function readGif(bytes, view) {
  const paletteBytes = (flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const word = (at) => view.getUint16(at, true);
  const [EXTENSION, FRAME] = [0x21, 0x2c];
  let header;
  for (let at = 13 + paletteBytes(bytes[10]); [EXTENSION, FRAME].includes(view.getUint8(at)); at++) {
    // Decoders enlarge the stated size to hold the first frame.
    const side = (axis) => Math.max(word(6 + axis), word(at + 1 + axis) + word(at + 5 + axis));
    if (bytes[at] === FRAME) header ??= { width: side(0), height: side(2) };
    at += bytes[at] === EXTENSION ? 2 : 11 + paletteBytes(bytes[at + 9]);
    while (view.getUint8(at)) at += 1 + bytes[at];
  }
  if (!header) throw new RangeError("no frame");
  return header;
}

function readWebp(bytes, view) {
  const bits = (at, shift, count) => (view.getUint32(at, true) >>> shift) & (2 ** count - 1);
  const [width, height] = {
    "VP8 ": () => [bits(26, 0, 14), bits(26, 16, 14)],
    VP8L: () => [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1],
    VP8X: () => [bits(24, 0, 24) + 1, bits(27, 0, 24) + 1],
  }[text(bytes, 12)]();
  const fileEnd = 8 + view.getUint32(4, true);
  needLength(bytes, fileEnd);
  let orientation;
  for (let at = 12, end; at + 8 <= fileEnd; at = end + (end % 2)) {
    end = at + 8 + view.getUint32(at + 4, true);
    if (text(bytes, at) === "EXIF") orientation ??= takeOrientation(bytes.subarray(at + 8, end));
  }
  return { width, height, orientation };
}

function readBmp(bytes, view) {
  if (bytes[14] === 12) return { width: view.getUint16(18, true), height: view.getUint16(20, true) }; // OS/2
  const [width, height] = [18, 22].map((at) => Math.abs(view.getInt32(at, true)));
  const isCompressed = ![0, 3].includes(bytes[30]);
  const pixelBytes = isCompressed ? view.getUint32(34, true) : 4 * Math.ceil((width * bytes[28]) / 32) * height;
  needLength(bytes, view.getUint32(10, true) + pixelBytes);
  return { width, height };
}

function readHeif(bytes, view) {
  const header = { width: 0, height: 0 };
  // The boxes come in any order, and phones append data of their own after the two that matter.
  for (let at = 0, end, missing = new Set(["meta", "mdat"]); missing.size; at = end) {
    const size = view.getUint32(at) || bytes.length - at;
    end = at + Math.max(8, size === 1 ? Number(view.getBigUint64(at + 8)) : size);
    needLength(bytes, end);
    const type = text(bytes, at + 4);
    missing.delete(type === "moov" ? "meta" : type);
    // Tiles and thumbnails have their own "ispe" size records. The largest is the picture's.
    for (let record = at; type === "meta" && record < end - 15; record++) {
      if (text(bytes, record, 8) !== "ispe\0\0\0\0") continue;
      const [width, height] = [view.getUint32(record + 8), view.getUint32(record + 12)];
      if (width * height > header.width * header.height) Object.assign(header, { width, height });
    }
  }
  return header;
}

function readTiff(bytes) {
  if (text(bytes, 2, 2).includes("+")) return {}; // BigTIFF is left to the browser.
  const tags = tiffTags(bytes);
  const [width, height, strip, stripBytes] = [256, 257, 273, 279].map((tag) => tags.get(tag)?.last());
  needLength(bytes, strip + stripBytes);
  return { width, height };
}

/** The first directory of a TIFF file or an EXIF block, for its tags that hold 16-bit or 32-bit numbers. */
function tiffTags(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittle = text(bytes, 0, 2) === "II";
  const number = (at, size) => (size === 2 ? view.getUint16(at, isLittle) : view.getUint32(at, isLittle));
  const tags = new Map();
  const directory = number(4, 4);
  for (let index = 0; index < number(directory, 2); index++) {
    const entry = directory + 2 + 12 * index;
    const size = number(entry + 2, 2) === 3 ? 2 : 4;
    const length = size * number(entry + 4, 4);
    const at = (length > 4 ? number(entry + 8, 4) : entry + 8) + length - size;
    const setToOne = () => (size === 2 ? view.setUint16(at, 1, isLittle) : view.setUint32(at, 1, isLittle));
    tags.set(number(entry, 2), { last: () => number(at, size), setToOne });
  }
  return tags;
}

function takeOrientation(exif) {
  try {
    const tag = tiffTags(exif.subarray(text(exif, 0) === "Exif" ? 6 : 0)).get(274);
    const orientation = tag.last();
    tag.setToOne();
    return orientation;
  } catch {
    return undefined; // Missing or broken metadata does not spoil the pixels.
  }
}
