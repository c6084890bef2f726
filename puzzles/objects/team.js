// @runtime browser node
// @level medium
function Team() {}
Team.prototype.members = [];
Team.prototype.score = 0;
const red = new Team();
const blue = new Team();
red.members.push('Ann');
red.score++;
console.log(blue.members.length);
console.log(blue.score);
// Output:
// 1
// 0
