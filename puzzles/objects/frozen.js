// @runtime browser node
// @level easy
const config = Object.freeze({ port: 80, log: { level: 'info' } });
config.port = 8080;
config.log.level = 'debug';
console.log(config.port);
console.log(config.log.level);
const word = 'cat';
word[0] = 'b';
console.log(word);
// Output:
// 80
// debug
// cat
