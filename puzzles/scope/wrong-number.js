// @runtime browser node
// @level warm-up
const dial = 112;
try {
  dial();
  console.log('ringing');
} catch (error) {
  console.log(error.name);
}
// Output:
// TypeError
