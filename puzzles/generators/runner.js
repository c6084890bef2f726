// @runtime browser node node-esm node10
// @level medium
function run(generator, input) {
  const { value, done } = generator.next(input);
  if (!done) Promise.resolve(value).then((result) => run(generator, result));
}
function* checkout() {
  console.log('cart');
  console.log(yield 'pay');
  console.log(yield new Promise((resolve) => setTimeout(resolve, 0, 'ship')));
}
run(checkout());
Promise.resolve().then(() => console.log('ad')).then(() => console.log('survey'));
// Output:
// cart
// pay
// ad
// survey
// ship
