// @runtime browser node
// @level medium
const shop = {
  city: 'Oslo',
  reporter() { return () => this.city; },
};
const branch = { city: 'Lima', report: shop.reporter() };
console.log(branch.report());
console.log(branch.report.call({ city: 'Rome' }));
console.log(shop.reporter.call(branch)());
// Output:
// Oslo
// Oslo
// Lima
