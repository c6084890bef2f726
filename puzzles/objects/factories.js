// @runtime browser node
// @level medium
function Car() {
  this.wheels = 4;
  return { wheels: 3 };
}
function Bike() {
  this.wheels = 2;
  return 1;
}
console.log(new Car().wheels);
console.log(new Bike().wheels);
// Output:
// 3
// 2
