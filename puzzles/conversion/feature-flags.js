// @runtime browser node
// @level easy
const saved = 'false';
console.log(saved ? 'on' : 'off');
console.log(new Boolean(false) ? 'on' : 'off');
const volume = 0;
console.log(volume || 50);
console.log(volume ?? 50);
// Output:
// on
// on
// 50
// 0
