// @runtime browser node
// @level easy
function connect(port = 80) {
  console.log(port);
}
connect(undefined);
connect(null);
connect(0);
const { retries = 3 } = { retries: null };
console.log(retries);
// Output:
// 80
// null
// 0
// null
