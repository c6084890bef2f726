// @runtime node
// @level hard
const { Worker } = require('worker_threads');
const cook = new Worker("console.log('cook')", { eval: true });
cook.on('exit', (code) => console.log('exit', code));
const start = Date.now();
while (Date.now() - start < 500) {}
console.log('waiter');
// Output:
// waiter
// cook
// exit 0
