// @runtime browser node
// @level warm-up
const guests = ['Ann'];
guests.push('Bob');
console.log(guests.length);
guests = [];
console.log(guests.length);
// Output:
// 2
// Uncaught TypeError: Assignment to constant variable.
