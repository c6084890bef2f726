// @runtime browser node node-esm node10
// @level warm-up
function each(items, callback) {
  for (const item of items) callback(item);
}
setTimeout(() => console.log('plum'), 0);
each(['fig', 'pear'], (fruit) => console.log(fruit));
console.log('lime');
// Output:
// fig
// pear
// lime
// plum
