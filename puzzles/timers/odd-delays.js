// @runtime node browser
// @level hard
setTimeout(() => console.log('A'), 100);
setTimeout(() => console.log('B'), Infinity);
setTimeout(() => console.log('C'), '50');
setTimeout(() => console.log('D'), -5);
setTimeout(() => console.log('E'), 2 ** 32 + 200);
// Output:
// B
// D
// E
// C
// A
// Output (browser):
// B
// D
// C
// A
// E
