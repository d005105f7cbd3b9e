// Chooses what this site's keys in the browser's storage start with. All of one owner's GitHub Pages sites share that
// storage, as do all games on itch.io. So a list there records which site, at which path, uses which keys.
const STOCK_PREFIX = "tiles-and-tails:";
const SITES_KEY = "tiles-and-tails sites";
const prefixFor = (name) => (name ? `tiles-and-tails ${name}:` : STOCK_PREFIX);

/** An id from site.toml is lasting. Any other follows the title and first picture, and the stock site's is empty. */
function findPrefix(known, path) {
  const hasSaves = (prefix) => Object.keys(localStorage).some((key) => key.startsWith(prefix));
  const here = known.filter((entry) => entry.path === path);
  const isThisSite = ({ id }) => id === site.id;
  const same = here.find(isThisSite);
  if (same) return same.prefix;
  // Release fe64c2f kept an owner's site's saves under its path.
  if (site.id && !here.length && hasSaves(prefixFor(path))) return prefixFor(path);
  const moved = known.find(isThisSite);
  if (moved) return moved.prefix;
  if (hasSaves(prefixFor(site.id))) return prefixFor(site.id);
  if (here.length && !here[0].lasting) return here[0].prefix; // The site has a new title, new pictures or its first id.
  // The stock site of release fe64c2f left no entry, and may have been given a title since.
  const isUnclaimed = !known.some(({ prefix }) => prefix === STOCK_PREFIX);
  return site.hasStock && isUnclaimed && hasSaves(STOCK_PREFIX) ? STOCK_PREFIX : prefixFor(site.id);
}

function choosePrefix() {
  const path = new URL(".", location.href).pathname;
  let prefix = prefixFor(site.id);
  try {
    const known = JSON.parse(localStorage.getItem(SITES_KEY)) ?? [];
    prefix = findPrefix(known, path);
    const others = known.filter((entry) => entry.path !== path || entry.id !== site.id);
    localStorage.setItem(SITES_KEY, JSON.stringify([{ id: site.id, lasting: site.lasting, path, prefix }, ...others]));
  } catch {
    // Storage may be blocked or full. The game says so when it first saves.
  }
  return prefix;
}

const storagePrefix = choosePrefix();
