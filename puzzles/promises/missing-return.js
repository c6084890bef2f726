// @runtime browser node node-esm node10
// @level medium
const save = (name) => Promise.resolve().then(() => {}).then(() => console.log('saved', name));

Promise.resolve()
  .then(() => {
    save('draft');
  })
  .then(() => console.log('closed draft'))
  .then(() => save('letter'))
  .then(() => console.log('closed letter'));
// Output:
// closed draft
// saved draft
// saved letter
// closed letter
