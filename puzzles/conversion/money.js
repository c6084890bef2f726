// @runtime browser node
// @level medium
const price = {
  valueOf() { return 5; },
  toString() { return 'five'; },
};
console.log(price + 1);
console.log(`${price}`);
console.log(price + '0');
// Output:
// 6
// five
// 50
