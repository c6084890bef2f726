console.log('bottom', globalThis.round);
