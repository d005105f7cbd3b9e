// Asks the offline copy for more than it takes by itself. pygbag's runtime, and some browsers, have none.

const hasOfflineCopy = () => Boolean(loader.keep && navigator.serviceWorker);
operations.keep = ({ paths }) => void loader.keep?.(paths.map((path) => `assets/${path}`));
operations.keepEverything = () => {
  loader.keepEverything((share) => post("kept", Math.min(share, 0.99))).then(
    () => post("kept", 1),
    () => post("kept", null),
  );
};
