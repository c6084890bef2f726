// @runtime browser node node-esm node10
// @level warm-up
console.log('kettle');
setTimeout(() => console.log('tea'), 0);
console.log('cup');
// Output:
// kettle
// cup
// tea
