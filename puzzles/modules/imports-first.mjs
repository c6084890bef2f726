// main.mjs
// @runtime node-esm browser
// @level easy
console.log('A');
import { cups, pour } from './pot.mjs';
pour();
console.log(cups);
// Output:
// B
// A
// 1

// pot.mjs
console.log('B');
export let cups = 0;
export function pour() { cups++; }
