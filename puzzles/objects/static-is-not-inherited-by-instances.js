// @runtime browser node
// @level easy
class Oven {
  static heat = 200;
  bake() {}
}
console.log(new Oven().heat);
console.log(typeof Oven.bake);
// Output:
// undefined
// undefined
