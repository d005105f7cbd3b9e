// Files, the clipboard and the share sheet. Safari allows them only while it is handling a click.

const MOST_SAVE_MEGABYTES = 100;
const MOST_PASTED_LETTERS = 600_000; // More than the longest link, so that Python can say what is wrong.
const refusal = (template, values = {}) => post("refusal", template, values);

const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(picker);
let receive;
listen(picker, "change", () => picker.files[0] && receive(picker.files[0]));

function pick(accept, receiver) {
  receive = receiver;
  Object.assign(picker, { accept, value: "" }).click();
}

async function receivePhoto(file) {
  const slow = setTimeout(() => post("opening"), 400);
  try {
    const { decodePhoto } = await loader.import("photo.js");
    const reader = new FileReader();
    reader.onload = () => post("photo", reader.result.split(",")[1]);
    reader.readAsDataURL(new Blob([await decodePhoto(file)]));
  } catch (error) {
    if (error.template) post("refusal", error.template, error.values);
    else post("missing", "photo.js");
  }
  clearTimeout(slow);
}

async function receiveSave(file) {
  if (file.size > MOST_SAVE_MEGABYTES * 2 ** 20) {
    return refusal("This file is larger than {most} MB.", { most: MOST_SAVE_MEGABYTES });
  }
  await file.text().then((text) => post("import", text), () => refusal("This file cannot be read."));
}

/** Content decides what a file is: a save opens with a brace, and no picture does. */
async function receiveFile(file) {
  const opening = await file.slice(0, 16).text().catch(() => "");
  (opening.trimStart().startsWith("{") ? receiveSave : receivePhoto)(file);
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

async function runErrand([kind, text, done]) {
  if (kind === "photo") pick("image/*", receivePhoto);
  else if (kind === "import") pick(".json,application/json", receiveSave);
  else if (kind === "paste") {
    try {
      receiveText(await navigator.clipboard.readText());
    } catch {
      refusal("The clipboard cannot be read here. Press Ctrl+V instead.");
    }
  } else if (kind === "share" && navigator.share && coarse.matches) {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text }).then(
      () => post("shared"),
      (error) => error.name === "AbortError" || copy(text, done),
    );
  } else await copy(text, done);
}
operations.errand = ({ errand }) => void runErrand(errand);

operations.download = ({ name, text }) => {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  post("exported");
};

listen(document, "copy", (event) => {
  if (copying === null) return void (String(getSelection()) || post("copy"));
  event.preventDefault();
  event.clipboardData.setData("text/plain", copying);
});
listen(document, "paste", (event) => {
  const [file] = event.clipboardData.files;
  if (file) receiveFile(file);
  else receiveText(event.clipboardData.getData("text/plain"));
});
listen(window, "dragover", (event) => event.preventDefault());
listen(window, "drop", (event) => {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (file) receiveFile(file);
});
