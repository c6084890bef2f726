// @runtime browser node node-esm node10
// @level easy
new Promise(() => {
  throw new Error('flat tyre');
})
  .catch((error) => 'fixed the ' + error.message)
  .then(
    (news) => console.log('driving on:', news),
    () => console.log('stranded'),
  );
console.log('setting off');
// Output:
// setting off
// driving on: fixed the flat tyre
