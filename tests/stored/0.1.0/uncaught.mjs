// @runtime node-esm
console.log({ cups: await 2 }, '茶');
throw new Error('spilt');
// Output:
// { cups: 2 } 茶
// Uncaught Error: spilt
