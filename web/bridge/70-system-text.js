// The page's half of game/host/system_text.py: a line of any script, or emoji, in the browser's own fonts.

let textPen;
function penFor(pixels, [width, height] = [1, 1]) {
  textPen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  Object.assign(textPen.canvas, { width, height });
  return Object.assign(textPen, { font: `700 ${pixels}px ui-rounded, system-ui, sans-serif` });
}

// The two marks give the line the direction of its first letter.
const isolated = (text) => `\u2068${text}\u2069`;

operations.textWidth = ({ text, pixels }) => Math.ceil(penFor(pixels).measureText(isolated(text)).width);
operations.textPixels = ({ text, pixels, colour, size, baseline }) => {
  const pen = penFor(pixels, size);
  pen.fillStyle = `rgb(${colour})`;
  pen.fillText(isolated(text), 0, baseline);
  try {
    checkCanvas();
  } catch (error) {
    post("refusal", ...refusalFor(error));
    return toLetters(new Uint8Array(size[0] * size[1] * 4));
  }
  return toLetters(pen.getImageData(0, 0, ...size).data);
};
