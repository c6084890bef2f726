// @runtime browser node
// @level medium
function Phone() {}
Phone.prototype.version = 1;
const mine = new Phone();
Phone.prototype = { version: 2 };
const yours = new Phone();
console.log(mine.version);
console.log(yours.version);
console.log(mine instanceof Phone);
// Output:
// 1
// 2
// false
