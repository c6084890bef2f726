// @runtime browser node
// @level easy
function repaint(door) {
  door.colour = 'red';
  door = { colour: 'blue' };
}
const front = { colour: 'white' };
repaint(front);
console.log(front.colour);
console.log(front.color);
// Output:
// red
// undefined
