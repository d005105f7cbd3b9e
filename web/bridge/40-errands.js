// Files, the clipboard and the share sheet. Safari allows them only while it is handling a click.

const MOST_SAVE_MEGABYTES = 100;
const MOST_GIFT_BYTES = 1_600_000; // Each of these two is past its limit, so that Python can say what is wrong.
const MOST_PASTED_LETTERS = 1_600_000;
const MOST_IN_A_BATCH = 24;
const GIFT_OPENING = "Tiles & Tails gift";
const refusal = (template, values = {}) => post("refusal", template, values);

const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(picker);
let expected;
listen(picker, "change", () => receiveFiles([...picker.files], expected));

function pick(accept, receiver, multiple = false) {
  expected = receiver;
  Object.assign(picker, { accept, multiple, value: "" }).click();
}

const photoLetters = async (file) => toLetters(await (await photoTools()).decodePhoto(file));

async function receivePhoto(file) {
  const slow = setTimeout(() => post("opening"), 400);
  await photoLetters(file).then((letters) => post("photo", letters), (error) => refusal(...refusalFor(error)));
  clearTimeout(slow);
}

const postText = (kind, blob) => blob.text().then((text) => post(kind, text), () => refusal("This file cannot be read."));
const receiveGift = (file) => postText("gift", file.slice(0, MOST_GIFT_BYTES));

function receiveSave(file) {
  if (file.size <= MOST_SAVE_MEGABYTES * 2 ** 20) postText("import", file);
  else refusal("This file is larger than {most} MB.", { most: MOST_SAVE_MEGABYTES });
}

/** Content decides what a file is: a save opens with a brace, a gift with its name, and no picture with either. */
async function receiveFiles(files, otherwise = receivePhoto) {
  const others = [];
  for (const file of files) {
    const opening = (await file.slice(0, 64).text().catch(() => "")).trimStart();
    if (opening.startsWith(GIFT_OPENING)) await receiveGift(file);
    else if (opening.startsWith("{")) receiveSave(file);
    else others.push(file);
  }
  if (others.length === 1) return otherwise(others[0]);
  for (const [index, file] of others.slice(0, MOST_IN_A_BATCH).entries()) {
    post("batch", await photoLetters(file).catch(refusalFor), file.name, index + 1, others.length);
  }
}

const receiveText = (text) => post("paste", text.slice(0, MOST_PASTED_LETTERS));

let copying = null;
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http, as on a home network, and many iframes have only the older way.
    copying = text;
    const copied = document.execCommand("copy");
    copying = null;
    if (!copied) return refusal("The clipboard cannot be used here.");
  }
  post("message", done);
}

/** Through the share sheet on a phone, and else by `otherwise`. */
async function share(data, otherwise) {
  const isOffered = navigator.share && coarse.matches && (!data.files || navigator.canShare?.(data));
  if (!isOffered) return otherwise();
  await navigator.share(data).catch((error) => error.name === "AbortError" || otherwise());
}

// Android's WebView ignores such a download, and tells the page nothing.
const canDownload = !/; wv\)/.test(navigator.userAgent);
const noDownloads = () => photoError("This app cannot save files. Open the page in a browser, from the app's menu.");

function startDownload(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function download(file) {
  if (!canDownload) return refusal(...refusalFor(noDownloads()));
  startDownload(file);
  post("exported");
}

const FILE_TYPES = { csv: "text/csv", json: "application/json", txt: "text/plain" };
const textFile = (name, ...parts) => new File(parts, name, { type: FILE_TYPES[name.split(".").pop()] });
let attached;

// Chromium's share sheet refuses a longer `url`, but takes far more as `text`.
const isShortLink = (text) => text.length <= 16_000 && /^https?:\S+$/.test(text);

const errands = {
  photo: () => pick("image/*", receivePhoto),
  photos: () => pick("image/*", receivePhoto, true),
  import: () => pick(".json,application/json", receiveSave),
  "open-gift": () => pick(".txt,text/plain", receiveGift),
  copy,
  install,
  share: (text, done) => share(isShortLink(text) ? { url: text } : { text }, () => copy(text, done)),
  "send-file"(text) {
    const file = textFile(attached.name, text, attached.ending);
    share({ files: [file] }, () => download(file));
  },
  async paste() {
    try {
      receiveText(await navigator.clipboard.readText());
    } catch {
      post("no-clipboard");
    }
  },
};
const runErrand = ([kind, text, done]) => errands[kind](text, done);
operations.errand = ({ errand }) => void runErrand(errand);
operations.attach = (file) => void (attached = file);
operations.download = ({ name, text }) => download(textFile(name, text));

listen(document, "copy", (event) => {
  if (copying === null) return void (isField(event.target) || String(getSelection()) || post("copy"));
  event.preventDefault();
  event.clipboardData.setData("text/plain", copying);
});
listen(document, "paste", (event) => {
  const { files } = event.clipboardData;
  if (isField(event.target)) return;
  if (files.length) receiveFiles([...files]);
  else receiveText(event.clipboardData.getData("text/plain"));
});
listen(window, "dragover", (event) => event.preventDefault());
listen(window, "drop", (event) => {
  event.preventDefault();
  const { dataTransfer } = event;
  const text = dataTransfer.getData("text/plain") || dataTransfer.getData("text/uri-list");
  const isPicture = /^(<meta[^>]*>)?\s*<img\b/i.test(dataTransfer.getData("text/html"));
  if (dataTransfer.files.length) receiveFiles([...dataTransfer.files]);
  else if (isPicture) refusal("That page did not hand over its picture. Save the picture, and drop the file.");
  else receiveText(text);
});
