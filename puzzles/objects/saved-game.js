// @runtime browser node
// @level medium
const game = { level: 2, best: NaN, hint: undefined, resume() {} };
const loaded = JSON.parse(JSON.stringify(game));
console.log(loaded.best);
console.log(Object.keys(loaded).length);
// Output:
// null
// 2
