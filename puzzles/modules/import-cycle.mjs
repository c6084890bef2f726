// main.mjs
// @runtime node-esm browser
// @level hard
import './echo.mjs';
export function shout() { return 'A'; }
export var word = 'B';
console.log(word);
// Output:
// A undefined
// B

// echo.mjs
import { shout, word } from './main.mjs';
console.log(shout(), word);
