// @runtime browser node
// @level easy
function* desk() {
  const name = yield 'who is next?';
  console.log('serving', name);
}
const clerk = desk();
console.log(clerk.next('Ann').value);
clerk.next('Bo');
// Output:
// who is next?
// serving Bo
