// @runtime browser node
// @level medium
const codes = { other: 'none', 49: 'de', '+1': 'us', 33: 'fr' };
for (const code in codes) console.log(code);
// Output:
// 33
// 49
// other
// +1
