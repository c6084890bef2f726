// @runtime node node10
// @level medium
const heartbeat = setTimeout(() => console.log('A'), 400);
const flush = setTimeout(() => console.log('B'), 30);
setTimeout(() => console.log('C'), 150);
process.on('exit', () => console.log('D'));
heartbeat.unref();
flush.unref();
// Output:
// B
// C
// D
