// @runtime browser
// @level medium
const post = (label, priority) => scheduler.postTask(() => console.log(label), { priority });
post('A', 'background');
setTimeout(() => console.log('B'), 0);
post('C', 'user-visible');
post('D', 'user-blocking').then(() => console.log('E'));
queueMicrotask(() => console.log('F'));
// Output:
// F
// D
// E
// B
// C
// A
