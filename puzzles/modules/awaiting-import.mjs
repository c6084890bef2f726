// main.mjs
// @runtime node-esm browser
// @level hard
import './kettle.mjs';
import './cup.mjs';
console.log('A');
// Output:
// B
// D
// C
// A

// kettle.mjs
console.log('B');
await null;
console.log('C');

// cup.mjs
console.log('D');
