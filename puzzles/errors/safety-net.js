// @runtime node
// @level brutal
process.on('uncaughtException', ({ message }) => console.log('failed', message));
function handle(order) {
  process.nextTick(() => console.log('billed', order));
  if (order === 'soup') throw new Error(order);
  console.log('served', order);
}
for (const order of ['tea', 'soup', 'pie']) setImmediate(handle, order);
// Output:
// served tea
// billed tea
// failed soup
// served pie
// billed soup
// billed pie
