async function greet() {
  console.log('hello');
  await null;
  console.log('again');
}
setTimeout(() => console.log('timeout'));
greet();
console.log('end');
// @runtime browser node node-esm node10
// @level warm-up
// Output:
// hello
// end
// again
// timeout
