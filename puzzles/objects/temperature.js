// @runtime browser node
// @level easy
class Temperature {
  static unit = 'C';
  static zero() { return 0; }
}
const today = new Temperature();
console.log(Temperature.unit);
console.log(today.unit);
console.log(today.zero());
// Output:
// C
// undefined
// Uncaught TypeError: today.zero is not a function
