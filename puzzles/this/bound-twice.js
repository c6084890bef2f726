// @runtime browser node
// @level medium
function owner() { return this.user; }
const first = owner.bind({ user: 'Ann' });
const second = first.bind({ user: 'Bob' });
console.log(second());
console.log(first.call({ user: 'Cy' }));
console.log(owner.apply({ user: 'Di' }));
// Output:
// Ann
// Ann
// Di
