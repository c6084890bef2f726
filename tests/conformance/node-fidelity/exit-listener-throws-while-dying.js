// @runtime node node10
process.on('exit', (c) => { console.log('exit', c); Promise.resolve().then(() => console.log('micro')); throw new Error('second'); });
process.on('exit', () => console.log('next listener'));
throw new Error('first');
