// @runtime browser node node-esm
// @level hard
const ready = Promise.resolve();
async function direct() {
  return ready;
}
async function awaited() {
  return await ready;
}
async function plain() {
  return 1;
}
direct().then(() => console.log('direct'));
awaited().then(() => console.log('awaited'));
plain().then(() => console.log('plain'));
// Output:
// plain
// awaited
// direct
