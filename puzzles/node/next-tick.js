// @runtime node node-esm
// @level easy
async function connect() {
  await null;
  console.log('A');
}
setImmediate(() => console.log('B'));
connect();
process.nextTick(() => console.log('C'));
console.log('D');
// Output:
// D
// C
// A
// B
// Output (node-esm):
// D
// A
// C
// B
