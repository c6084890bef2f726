import * as self from './mirror.mjs';
console.log(self);
export let late = 1;
export var early = 2;
console.log(self);
