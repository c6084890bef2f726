// @runtime node node10
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
wait(1000).then(() => wait(1000)).then(() => console.log('two short waits'));
wait(2000).then(() => console.log('one long wait'));
