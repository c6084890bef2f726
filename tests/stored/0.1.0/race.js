// @runtime node
setTimeout(() => console.log('timer'));
setImmediate(() => console.log('immediate'));
// Output:
// immediate
// timer
// Or:
// timer
// immediate
