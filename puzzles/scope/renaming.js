// @runtime browser node
// @level hard
const run = function task() {
  task = 'done';
  console.log(typeof task);
};
run();
console.log(typeof task);
// Output:
// function
// undefined
