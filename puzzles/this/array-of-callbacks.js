// @runtime browser node
// @level brutal
function size() { return this.length; }
const box = {
  length: 10,
  measure(callback) {
    console.log(arguments[0]());
    console.log([callback, 0]['0']());
    console.log(callback.call(this));
  },
};
box.measure(size, 'a', 'b');
// Output:
// 3
// 2
// 10
