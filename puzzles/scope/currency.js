// @runtime browser node
// @level warm-up
const currency = 'EUR';
function label() {
  return currency;
}
function checkout() {
  const currency = 'USD';
  console.log(label());
  console.log(currency);
}
checkout();
// Output:
// EUR
// USD
