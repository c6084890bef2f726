// @runtime node node-esm
// One abort reaches a listener, a promise timer, events.once and a plain chain, each after its own number of microtasks.
(async () => {
  const { setTimeout: sleep, setImmediate: turn } = await import('node:timers/promises');
  const { once, EventEmitter } = await import('node:events');
  const controller = new AbortController();
  const { signal } = controller;
  const bus = new EventEmitter();
  sleep(500, 'late', { signal }).catch((error) => console.log('sleep', error.name));
  once(bus, 'never', { signal }).catch((error) => console.log('once', error.code, bus.listenerCount('never')));
  once(signal, 'abort').then(([event]) => console.log('event', event.type));
  signal.addEventListener('abort', () => console.log('listener', signal.reason.message));
  await sleep(40);
  turn('x', { signal }).catch((error) => console.log('turn', error.cause.message));
  controller.abort(new Error('stop'));
  sleep(1, 'x', { signal }).catch(() => console.log('already aborted'));
  process.nextTick(() => console.log('tick'));
  for (let round = 1; round < 9; round++) { await null; console.log('round', round); }
})();
