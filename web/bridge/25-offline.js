// Asks the offline copy for more than it takes by itself. pygbag's runtime, and some browsers, have none.

const hasOfflineCopy = () => Boolean(loader.keep && navigator.serviceWorker);
operations.keep = ({ paths }) => void loader.keep?.(paths.map((path) => `assets/${path}`));
operations.keepEverything = () => {
  loader.keepEverything((share) => post("kept", Math.min(share, 0.99))).then(
    () => post("kept", 1),
    () => post("kept", null),
  );
};

// The service worker marks the stored page when the host has not confirmed it. The site may then be gone.
if (document.querySelector("meta[name=unconfirmed]")) {
  const onMessage = (show) => watch(["message"], () => show(state.message));
  loader.started
    .then(() => loader.import("take-down.js"))
    .then(({ leaveIfGone }) => leaveIfGone(() => post("export"), onMessage))
    .catch(console.error);
}
