// @runtime browser node node-esm
// @level hard
const layers = [
  async (next) => { console.log('A'); await next(); console.log('B'); },
  async (next) => { console.log('C'); next(); console.log('D'); },
  async () => { await null; await null; await null; console.log('E'); },
];
const run = (index) => layers[index](() => run(index + 1));
run(0).then(() => console.log('F'));
console.log('G');
// Output:
// A
// C
// D
// G
// B
// F
// E
