// A line over the game, for what the game cannot say itself because its code has not arrived.
const NOTICE_MS = 8000;
const [noticeBox, noticeText, noticeButton] = ["", "-text", "-reload"].map((part) => document.getElementById(`notice${part}`));
let noticeTimer;

/** Shows `words`, or takes the line away if there are none. A line that `waits` stays until then. */
function notice(words, { waits = false, offersReload = false } = {}) {
  clearTimeout(noticeTimer);
  noticeText.textContent = words;
  noticeBox.className = !words ? "" : waits ? "shown waits" : "shown";
  noticeButton.hidden = !offersReload;
  if (words && !waits) noticeTimer = setTimeout(() => notice(""), offersReload ? 2 * NOTICE_MS : NOTICE_MS);
}

function noticeUpdate() {
  noticeButton.textContent = say("Reload");
  notice(say("The game has been updated. Reload to go on."), { offersReload: true });
}

noticeButton.addEventListener("click", () => location.reload());
