// The page's half of game/host/browser.py. The files of this folder are joined in name order, in one scope.
// Python calls an operation with JSON text and gets JSON text back, and polls for events once a frame.

const app = document.getElementById("app");
const canvas = document.getElementById("canvas");
const events = [];
const post = (...event) => events.push(event);
const listen = (target, type, handler, options) => target.addEventListener(type, handler, options);

const watchers = [];
/** Calls `update` whenever one of these keys of the state has changed. */
const watch = (keys, update) => watchers.push([keys, update]);
let state = {};

const operations = {
  events: () => events.splice(0),
  fail: ({ detail }) => loader.fail(detail),
  publish({ changes }) {
    const first = !gameHost.state;
    gameHost.state = state = Object.freeze({ ...state, ...changes });
    for (const [keys, update] of watchers) if (keys.some((key) => key in changes)) update();
    if (first) loader.ready();
  },
  start: () => ({
    display: measure(),
    preferences: preferences(),
    pictures: loader.pictures,
    hasOfflineCopy: hasOfflineCopy(),
    siteUrl: loader.siteUrl,
    keeping: keeping(),
    isInApp,
    sharesStorage,
    ...startHistory(),
  }),
};

window.gameHost = {
  call(text) {
    // A request's `text` may follow it unquoted, after a line break.
    const end = text.indexOf("\n");
    const request = end < 0 ? JSON.parse(text) : { ...JSON.parse(text.slice(0, end)), text: text.slice(end + 1) };
    // Escaped, because pygbag's runtime garbles other text.
    const escape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(operations[request.op](request) ?? null).replace(/[^\0-~]/g, escape);
  },
};
