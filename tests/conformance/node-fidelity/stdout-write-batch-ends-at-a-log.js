// @runtime node node10
const done = () => console.log('done');
process.stdout.write('a\n', done);
process.nextTick(() => console.log('tick 1'));
process.stdout.write('plain\n');
process.stdout.write('b\n', done);
process.nextTick(() => console.log('tick 2'));
console.log('log');
process.stdout.write('c\n', done);
