// @runtime browser node node-esm
// @level hard
const good = Promise.resolve();
const bad = Promise.reject();
Promise.allSettled([bad, good]).then(() => console.log('settled'));
Promise.any([bad, good]).then(() => console.log('any'));
Promise.race([]).then(() => console.log('race'));
Promise.all([good, bad]).catch(() => console.log('all'));
good.then(() => console.log('then'));
Promise.all([]).then(() => console.log('empty'));
// Output:
// then
// empty
// settled
// any
// all
