// @runtime browser
// @race

setTimeout(() => { setTimeout(() => console.log('zero')); console.log('first'); }, 30);
console.log('x');console.log('y');console.log('z');
setTimeout(() => console.log('second'), 30);
