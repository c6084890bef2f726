// @runtime browser node
// @level easy
var mood = 'calm';
if (mood) {
  var mood = 'wild';
}
console.log(mood);
let pace = 'slow';
{
  let pace = 'fast';
}
console.log(pace);
// Output:
// wild
// slow
