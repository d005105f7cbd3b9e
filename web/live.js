// Added to the page by `./build.sh serve`: reloads after a rebuild, and shows build errors and tracebacks.
const panel = Object.assign(document.createElement("pre"), { id: "build-error", hidden: true, role: "alert" });
panel.style = `position: fixed; inset: 0 0 auto; z-index: 1000; max-height: 45vh; margin: 0; padding: 16px; overflow: auto;
  background: #450a0a; color: #fff; font: 14px/1.4 ui-monospace, monospace; white-space: pre-wrap`;
document.body.append(panel);

let traceback = "";
let buildError = "";
const loading = document.getElementById("loading");
const OTHER_COMMAND = `pygbag's runtime did not start. This command needs nothing from its CDN:

./build.sh serve --runtime bundled

Its first run downloads about 440 MB, and compiles for about five minutes.`;
function show() {
  const hasHostedFailed = !loader.site.offline && !window.gameHost?.state && loading.classList.contains("failed");
  panel.textContent = buildError || [traceback, hasHostedFailed && OTHER_COMMAND].filter(Boolean).join("\n");
  panel.hidden = !panel.textContent;
}
new MutationObserver(show).observe(loading, { attributeFilter: ["class"] });
show();

// Both runtimes print a traceback line by line, and pygbag's does not print it as an error.
for (const level of ["log", "warn", "error"]) {
  const usual = console[level];
  console[level] = (...values) => {
    usual(...values);
    const line = values.join(" ");
    if (traceback || line.includes("Traceback (most recent call last)")) traceback += `${line}\n`;
    show();
  };
}

new EventSource("live-events").onmessage = ({ data }) => {
  const news = JSON.parse(data);
  buildError = news.error;
  show();
  if (!news.error && news.page !== servedPage) location.reload();
};
