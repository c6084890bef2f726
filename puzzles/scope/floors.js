// @runtime browser node
// @level easy
const buttons = [];
for (var floor = 0; floor < 2; floor++) buttons.push(() => floor);
for (let room = 0; room < 2; room++) buttons.push(() => room);
console.log(buttons[0]());
console.log(buttons[2]());
console.log(buttons[3]());
// Output:
// 2
// 0
// 1
