// @runtime browser
// @level medium
const list = document.createElement('ul');
new MutationObserver((records) => console.log('saw', records.length)).observe(list, { childList: true });
const add = () => list.append(document.createElement('li'));

Promise.resolve().then(() => {
  add();
  console.log('A');
});
add();
Promise.resolve().then(() => {
  add();
  console.log('B');
});
add();
// Output:
// A
// saw 3
// B
// saw 1
