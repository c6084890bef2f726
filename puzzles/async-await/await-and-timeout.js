async function greet() {
  console.log('hello');
  await null;
  console.log('again');
}
setTimeout(() => console.log('timeout'));
greet();
console.log('end');
// Output:
// hello
// end
// again
// timeout
