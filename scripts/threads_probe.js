// Lists the names that a worker's and a worklet's global object has or inherits, for record_names.py.
// In a page, this is an expression that gives a promise of the table.
(async () => {
  function namesOfScope() {
    const names = new Set();
    for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
      for (const name of Object.getOwnPropertyNames(holder)) names.add(name);
    }
    return [...names].sort().join(' ');
  }

  const urlOf = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const rowFrom = (port) => new Promise((resolve) => (port.onmessage = (event) => resolve(['', event.data])));
  const worker = await rowFrom(new Worker(urlOf(`postMessage((${namesOfScope})())`)));

  const context = new OfflineAudioContext(1, 128, 44100);
  await context.audioWorklet.addModule(urlOf(`registerProcessor('probe', class extends AudioWorkletProcessor {
    constructor() { super(); this.port.postMessage((${namesOfScope})()); }
    process() {}
  })`));
  const worklet = rowFrom(new AudioWorkletNode(context, 'probe').port);
  context.startRendering();
  return { DedicatedWorkerGlobalScope: worker, AudioWorkletGlobalScope: await worklet };
})()
