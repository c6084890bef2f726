// @runtime browser node node-esm
// @level brutal
class Task extends Promise {}
async function wait(label, value) {
  await value;
  console.log(label);
}
wait('task', Task.resolve());
wait('object', { then: (resolve) => resolve() });
wait('promise', Promise.resolve());
wait('wrapped', (async () => Promise.resolve())());
wait('number', 7);
// Output:
// promise
// number
// object
// task
// wrapped
