// @runtime node node-esm browser
using a = { [Symbol.dispose]() { console.log('drop'); } };
Promise.resolve().then(() => console.log('job'));
console.log('end');
