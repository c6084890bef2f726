// @runtime node browser node10
// @level hard
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function main() {
  const user = sleep(150).then(() => console.log('user'));
  const cart = sleep(20).then(() => {
    console.log('cart');
    throw new Error('offline');
  });
  try {
    await user;
    await cart;
  } catch (error) {
    console.log('caught');
  }
}
main();
// Output:
// cart
// Uncaught Error: offline
// Output (browser):
// cart
// user
// caught
// Uncaught Error: offline
// Output (node10):
// cart
// user
// caught
