// Runs in Firefox before page_preload.js. Marionette cannot read the console, so this keeps the output in the page.
(() => {
  const MOST_LINES = 3000;
  const lines = [];
  const errors = [];
  const counts = new Map();
  const describe = (event) =>
    event.promise ? `Uncaught (in promise) ${String(event.reason)}` : `Uncaught ${String(event.error)}`;
  const output = () => [lines, errors.filter((event) => !event.defaultPrevented).map(describe)];

  function log(line) {
    if (lines.push(line) !== MOST_LINES) return;
    // A page that prints this much may never answer the driver again.
    const request = new XMLHttpRequest();
    request.open('POST', '/__output', false);
    request.send(JSON.stringify(output()));
  }

  console.log = log;
  console.count = (label = 'default') => {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  };
  console.assert = (holds, text = 'console.assert') => void (holds || log(String(text)));
  console.group = (label = 'console.group') => log(String(label));
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => errors.push(event));
  Object.defineProperty(window, '__output', { value: output });

  document.currentScript.remove();
  window.name = ''; // the window is used again
  localStorage.clear();
  sessionStorage.clear();
})();
