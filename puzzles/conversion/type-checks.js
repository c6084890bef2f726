// @runtime browser node
// @level warm-up
console.log(typeof null);
console.log(typeof NaN);
console.log(typeof []);
console.log(typeof typeof 1);
// Output:
// object
// number
// object
// string
