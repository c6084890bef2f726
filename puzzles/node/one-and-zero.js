// @runtime node node10
// @level medium
const delays = { ant: 1, bee: 0, cow: 1.9 };
for (const [name, ms] of Object.entries(delays)) {
  setTimeout(() => console.log(name), ms);
}
process.nextTick(() => console.log('dog'));
// Output:
// dog
// ant
// bee
// cow
