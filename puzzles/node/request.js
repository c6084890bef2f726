// @runtime node
// @level medium
const finish = () => console.log('A');
fetch('http://localhost:4000/status').then(finish, finish);
process.nextTick(() => console.log('B'));
Promise.resolve().then(() => console.log('C'));
console.log('D');
// Output:
// D
// B
// C
// A
