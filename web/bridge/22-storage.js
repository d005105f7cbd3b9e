// The save in localStorage, how safe it is there, and the browser's ways to make it safer.

const STORAGE_PREFIX = loader.storagePrefix;
const isInApp = /; wv\)|\b(FBAN|FBAV|Instagram|Line|MicroMessenger)\b/.test(navigator.userAgent);

function isInStrangersFrame() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}

// itch.io serves all of its games from one origin, as do other portals that frame them.
const sharesStorage = isInStrangersFrame() || /\.(itch\.zone|hwcdn\.net)$/.test(location.hostname);

/** See Keeping in game/host/protocol.py. Every browser on an iPhone has Safari's engine, and its rules. */
function keeping() {
  if (!/iPhone|iPad|Macintosh.*Version\/.*Safari/.test(navigator.userAgent)) return "";
  if (isInStrangersFrame()) return "quit";
  return navigator.standalone || media("display-mode: standalone").matches ? "apart" : "week";
}

operations.read = ({ name, limit }) => {
  try {
    return localStorage.getItem(STORAGE_PREFIX + name)?.slice(0, limit ?? undefined);
  } catch {
    return false;
  }
};
operations.write = ({ name, text }) => {
  try {
    if (text === null) localStorage.removeItem(STORAGE_PREFIX + name);
    else localStorage.setItem(STORAGE_PREFIX + name, text);
    return true;
  } catch (error) {
    return error.name === "QuotaExceededError" && "full";
  }
};
operations.sizes = ({ prefix }) => {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX + prefix));
    return keys.map((key) => [key.slice(STORAGE_PREFIX.length), localStorage.getItem(key)?.length ?? 0]);
  } catch {
    return false;
  }
};
listen(window, "storage", ({ key }) => {
  if (key?.startsWith(STORAGE_PREFIX)) post("stored", key.slice(STORAGE_PREFIX.length));
});

operations.persist = () => void navigator.storage?.persist?.().catch(() => {});

let installOffer;
function holdInstallOffer(offer) {
  installOffer = offer;
  post("installable", Boolean(offer));
}
listen(window, "beforeinstallprompt", (offer) => {
  offer.preventDefault(); // The game offers it between games, and not over a board.
  holdInstallOffer(offer);
});
listen(window, "appinstalled", () => holdInstallOffer(null));

function install() {
  installOffer?.prompt();
  holdInstallOffer(null); // An offer can be made only once.
}
