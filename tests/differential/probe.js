// Runs before each puzzle. It collects the output, and tells when the page has nothing left to do.
(() => {
  const lines = [];
  const failures = [];
  console.log = (...values) => void lines.push(values.join(' '));
  addEventListener('error', (event) => failures.push([event, event.error]));
  addEventListener('unhandledrejection', (event) => failures.push([event, event.reason]));

  const native = { setTimeout, setInterval, clearTimeout };
  const timers = new Set();
  let onLastTimer = () => {};
  const forget = (id) => {
    if (timers.delete(id) && !timers.size) onLastTimer();
  };
  for (const name of ['setTimeout', 'setInterval']) {
    window[name] = (callback, delay, ...values) => {
      const run = () => {
        if (name === 'setTimeout') forget(id);
        callback(...values);
      };
      const id = native[name].call(window, run, delay);
      timers.add(id);
      return id;
    };
  }
  window.clearTimeout = window.clearInterval = (id) => {
    native.clearTimeout.call(window, id);
    forget(id);
  };

  // A background task runs after every task that was ready. If none of those printed or set a timer, that was all.
  async function settle() {
    let printed;
    do {
      if (timers.size) await new Promise((resolve) => (onLastTimer = resolve));
      printed = lines.length;
      await scheduler.postTask(() => {}, { priority: 'background' });
    } while (timers.size || printed !== lines.length);
    const uncaught = failures.filter(([event]) => !event.defaultPrevented).map(([, error]) => String(error));
    return [lines, uncaught];
  }

  // A script with a `src` runs in a task of its own, on an empty stack.
  async function run(text) {
    const src = URL.createObjectURL(new Blob([text]));
    await new Promise((onload) => document.head.append(Object.assign(document.createElement('script'), { src, onload })));
    return settle();
  }

  window.probe = { run, settle };
})();
