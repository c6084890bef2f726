// @runtime browser node
// @level easy
Promise.resolve()
  .then(() => new Error('late'))
  .finally(() => 'on time')
  .then(
    (value) => console.log('then', value.message),
    (error) => console.log('catch', error.message),
  );
// Output:
// then late
