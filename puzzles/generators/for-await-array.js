// @runtime browser node node-esm
// @level hard
async function viaForAwait() {
  for await (const name of ['A', 'B']) console.log(name);
}
async function viaAwait() {
  for (const name of ['C', 'D', 'E']) console.log(await name);
}
viaForAwait();
viaAwait();
// Output:
// C
// A
// D
// E
// B
