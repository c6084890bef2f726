// @runtime browser node node-esm node10
// @level easy
let unlock;
const gate = new Promise((resolve) => (unlock = resolve));
gate.then(() => console.log('A')).then(() => console.log('B'));
gate.then(() => console.log('C'));
Promise.resolve().then(() => console.log('D'));
unlock();
gate.then(() => console.log('E'));
// Output:
// D
// A
// C
// E
// B
