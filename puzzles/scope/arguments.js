// @runtime browser node
// @level hard
function resize(width) {
  arguments[0] = 100;
  console.log(width);
}
function crop(width = 0) {
  arguments[0] = 100;
  console.log(width);
}
resize(1);
crop(2);
// Output:
// 100
// 2
