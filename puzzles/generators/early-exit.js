// @runtime browser node node-esm
// @level medium
async function* pages() {
  try {
    yield 'red';
    console.log('more');
    yield 'green';
    yield 'blue';
  } finally {
    console.log('close');
  }
}
(async () => {
  for await (const page of pages()) {
    console.log(page);
    if (page === 'green') break;
  }
  console.log('leave');
})();
console.log('script');
// Output:
// script
// red
// more
// green
// close
// leave
