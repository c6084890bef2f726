// @runtime node browser
// @level hard
const bus = new EventTarget();
bus.addEventListener('save', () => {
  throw new Error('disk full');
});
bus.addEventListener('save', () => console.log('A'));
Promise.resolve().then(() => console.log('B'));
try {
  bus.dispatchEvent(new Event('save'));
  console.log('C');
} catch (error) {
  console.log('D');
}
// Output:
// A
// C
// Uncaught Error: disk full
// Output (browser):
// A
// C
// B
// Uncaught Error: disk full
