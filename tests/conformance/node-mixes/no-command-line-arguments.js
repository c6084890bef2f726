// @runtime node node-esm node10
const [, , choice = 'default'] = process.argv;
console.log(choice, process.argv.length, process.platform);
