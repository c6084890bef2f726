// Runs in the page before each puzzle. It turns console arguments into text, and tells when nothing is left to do.
(() => {
  // DevTools draws objects as widgets, not text, so they are recorded as a wildcard.
  function show(value) {
    if (Object(value) === value) return '⟨object⟩';
    if (typeof value === 'bigint') return `${value}n`;
    return Object.is(value, -0) ? '-0' : String(value);
  }

  function line(values) {
    const [first, ...rest] = values;
    if (typeof first !== 'string') return values.map(show).join(' ');
    const head = first.replace(/%([sdifoOc])/g, (specifier, letter) => {
      if (!rest.length) return specifier;
      const value = rest.shift();
      if (letter === 'c') return '';
      if (letter === 'f') return show(parseFloat(value));
      return show('di'.includes(letter) ? parseInt(value, 10) : value);
    });
    return [head, ...rest.map(show)].join(' ');
  }

  const log = console.log;
  for (const name of ['log', 'info', 'warn', 'error', 'debug']) console[name] = (...values) => void log(line(values));

  const native = { setTimeout, setInterval, clearTimeout, requestAnimationFrame, cancelAnimationFrame };
  const timers = new Set();
  const frames = new Set();
  let wake = null;
  function forget(pending, id) {
    pending.delete(id);
    if (!timers.size && !frames.size) wake?.();
  }
  for (const name of ['setTimeout', 'setInterval']) {
    window[name] = (callback, delay, ...values) => {
      const code = typeof callback === 'function' ? null : String(callback);
      function run() {
        if (name === 'setTimeout') forget(timers, id);
        if (code !== null) window.eval(code);
        else callback.apply(this, values);
      }
      const id = native[name].call(window, run, delay);
      timers.add(id);
      return id;
    };
  }
  window.clearTimeout = window.clearInterval = (id) => {
    forget(timers, +id);
    native.clearTimeout.call(window, id);
  };
  window.requestAnimationFrame = (callback) => {
    const run = (time) => {
      forget(frames, id);
      callback(time);
    };
    const id = native.requestAnimationFrame.call(window, typeof callback === 'function' ? run : callback);
    frames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    forget(frames, +id);
    native.cancelAnimationFrame.call(window, id);
  };

  // A background task runs after every task that was ready.
  const postTask = scheduler.postTask.bind(scheduler);
  const state = () => (timers.size || frames.size ? 'waiting' : 'idle');
  Object.defineProperty(window, '__state', { value: () => postTask(state, { priority: 'background' }) });

  // Firefox's driver waits for this instead of asking again and again, which would hold up the puzzle's tasks.
  const drained = () =>
    new Promise((resolve) => {
      wake = () => {
        wake = null;
        window.__state().then((now) => resolve(now === 'idle' || drained()));
      };
      forget(timers, null);
    });
  Object.defineProperty(window, '__drained', { value: drained });
})();
