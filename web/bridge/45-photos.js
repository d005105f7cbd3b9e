// The page's half of game/host/page_photos.py. Photos lie in IndexedDB, as localStorage has room for only a few.

/** An error that the game puts into words. */
const photoError = (template, values = {}) => Object.assign(new Error(template), { template, values });

function refusalFor(error) {
  return error.template ? [error.template, error.values] : ["A download failed. Check your connection.", {}];
}

/** Against fingerprinting, a browser may answer with random pixels until the player allows otherwise. */
function checkCanvas() {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  pen.fillStyle = "rgb(100 100 100)";
  pen.fillRect(0, 0, 4, 4);
  if (pen.getImageData(0, 0, 4, 4).data.some((level, at) => at % 4 < 3 && Math.abs(level - 100) > 8)) {
    throw photoError("This browser hides pictures from the game. Allow canvas access in its address bar and try again.");
  }
}

async function photoTools() {
  checkCanvas();
  return loader.import("photo.js");
}

function toLetters(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

const fromLetters = (letters) => Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));

const STORE_PATIENCE_MS = 8000;
const storeFailure = () => photoError("The browser's storage for photos does not answer. Try again.");

/** The database is open only meanwhile, since Safari breaks a connection that a page holds in the background. */
function withPhotoFiles(mode, ask) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, STORE_PATIENCE_MS);
    const opening = indexedDB.open(`${STORAGE_PREFIX}photos`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("files", mode);
        const request = ask(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  }).catch(() => Promise.reject(storeFailure()));
}

const unsavedPhotos = new Map();
const storedPhoto = (file) => unsavedPhotos.get(file) ?? withPhotoFiles("readonly", (files) => files.get(file));

async function photoBytes(file) {
  const bytes = await storedPhoto(file);
  if (!bytes) throw photoError("This photo is no longer stored on this device.");
  return bytes;
}

/** Answers with the number of photos that it left out. Each becomes a blob at once, which the browser can put on disk. */
async function saveExport(name, opening, files) {
  if (!canDownload) throw noDownloads();
  const pieces = [];
  let hasFailed = false; // Then the store is not waited for again.
  for (const file of files) {
    const bytes = hasFailed ? unsavedPhotos.get(file) : await Promise.resolve(storedPhoto(file)).catch(() => void (hasFailed = true));
    if (bytes) pieces.push(new Blob([pieces.length ? "," : "", `"${file}":"${toLetters(bytes)}"`]));
  }
  startDownload(textFile(name, opening, ...pieces, "}}"));
  return files.length - pieces.length;
}
operations.export = ({ name, text, files, ticket }) => {
  saveExport(name, text, files).catch(refusalFor).then((answer) => post("answer", ticket, answer));
};

const photoJobs = {
  read: async (file) => toLetters(await photoBytes(file)),
  list: async () => ({ files: [...(await withPhotoFiles("readonly", (files) => files.getAllKeys())), ...unsavedPhotos.keys()] }),
  hold: (file, letters) => void unsavedPhotos.set(file, fromLetters(letters)),
  async write(file, letters) {
    const bytes = fromLetters(letters);
    unsavedPhotos.set(file, bytes);
    if (sharesStorage) return false;
    await withPhotoFiles("readwrite", (files) => files.put(bytes, file));
    return unsavedPhotos.delete(file);
  },
  async remove(file) {
    unsavedPhotos.delete(file);
    await withPhotoFiles("readwrite", (files) => files.delete(file));
  },
  render: async (file, ...how) => toLetters(await (await photoTools()).renderPhoto(await photoBytes(file), ...how)),
  squeeze: async (file, ...how) => toLetters(await (await photoTools()).squeezePhoto(await photoBytes(file), ...how)),
};

// One at a time, so that they happen in the order asked and only one photo's pixels are in memory.
let lastPhotoJob = Promise.resolve();
operations.photos = ({ job, values, ticket }) => {
  const done = lastPhotoJob.then(() => photoJobs[job](...values));
  lastPhotoJob = done.catch(refusalFor).then((answer) => post("answer", ticket, answer));
};
