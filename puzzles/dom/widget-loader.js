// @runtime browser
// @level medium
Promise.resolve().then(() => console.log('A'));
const widget = document.createElement('script');
widget.textContent = `
  queueMicrotask(() => console.log('B'));
  console.log('C');
`;
console.log('D');
document.head.append(widget);
console.log('E');
// Output:
// D
// C
// E
// A
// B
