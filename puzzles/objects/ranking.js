// @runtime browser node
// @level easy
const times = [9, 100, 25];
times.sort();
console.log(times[0]);
times.sort((a, b) => a - b);
console.log(times[0]);
// Output:
// 100
// 9
