// @runtime browser node node-esm node10
// @level warm-up
function boil(done) {
  setTimeout(done, 0);
  console.log('kettle');
}
boil(() => console.log('tea'));
console.log('cup');
// Output:
// kettle
// cup
// tea
