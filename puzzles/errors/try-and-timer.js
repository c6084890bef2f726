// @runtime node browser
// @level easy
try {
  setTimeout(() => {
    console.log('A');
    throw new Error('lost');
  }, 0);
} catch (error) {
  console.log('B');
} finally {
  console.log('C');
}
// Output:
// C
// A
// Uncaught Error: lost
