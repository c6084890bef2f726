// @runtime browser node node-esm node10
// @level easy
for (var i = 0; i < 2; i++) {
  setTimeout(() => console.log('var', i), 0);
}
for (let j = 0; j < 2; j++) {
  setTimeout(() => console.log('let', j), 0);
}
// Output:
// var 2
// var 2
// let 0
// let 1
