// @runtime browser firefox
// @level brutal
let beats = 0;
const heart = setInterval(() => {
  console.log('beat', ++beats);
  if (beats === 1) setTimeout(() => console.log('breath'), 0);
  else clearInterval(heart);
}, 0);
// Output (browser):
// beat 1
// beat 2
// breath
// Output (firefox):
// beat 1
// breath
// beat 2
