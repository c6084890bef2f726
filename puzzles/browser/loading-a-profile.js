// @runtime browser
// @level medium
async function load() {
  const response = await fetch('/profile.json');
  console.log('A');
  const body = response.json().then(() => console.log('B'));
  Promise.resolve().then(() => {}).then(() => {}).then(() => console.log('C'));
  await body;
}
load().then(() => console.log('D'));
setTimeout(() => console.log('E'), 0);
console.log('F');
// Output:
// F
// E
// A
// C
// B
// D
