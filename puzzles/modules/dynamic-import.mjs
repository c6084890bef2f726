// main.mjs
// @runtime node-esm browser
// @level medium
import('./late.mjs').then(() => console.log('A'));
Promise.resolve().then(() => console.log('B'));
console.log('C');
// Output:
// C
// B
// D
// A

// late.mjs
console.log('D');
