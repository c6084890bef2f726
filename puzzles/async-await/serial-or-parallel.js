// @runtime browser node node-esm node10
// @level medium
const job = (name, ms) =>
  new Promise((resolve) => setTimeout(resolve, ms)).then(() => console.log(name));
async function left() {
  await job('A', 200);
  await job('B', 200);
}
async function right() {
  const jobs = [job('C', 300), job('D', 100)];
  for (const each of jobs) await each;
  console.log('E');
}
left();
right();
// Output:
// D
// A
// C
// E
// B
