// @runtime browser node
// @level medium
const card = { rank: 7, suit: undefined };
console.log(JSON.stringify(card));
Object.defineProperty(card, 'owner', { value: 'Mei' });
console.log(Object.keys(card).join());
// Output:
// {"rank":7}
// rank,suit
