// @runtime browser node node-esm node10
// @level easy
async function work(name) {
  console.log(name, 'wash');
  await null;
  console.log(name, 'dry');
  await null;
  console.log(name, 'fold');
}
work('Kim');
work('Lee');
// Output:
// Kim wash
// Lee wash
// Kim dry
// Lee dry
// Kim fold
// Lee fold
