// @runtime browser node
// @level medium
const seats = new Array(2).fill({ taken: false });
seats[0].taken = true;
console.log(seats[1].taken);
seats[0] = { taken: false };
console.log(seats[1].taken);
// Output:
// true
// true
