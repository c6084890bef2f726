// @runtime browser node
// @level medium
function read() {
  try {
    return 'data';
  } finally {
    return 'closed';
  }
}
function count() {
  let lines = 1;
  try {
    return lines;
  } finally {
    lines = 2;
  }
}
console.log(read());
console.log(count());
// Output:
// closed
// 1
