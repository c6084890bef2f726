// @runtime node
const beats = setInterval(() => console.log('beat'), 1000);
setTimeout(() => {
  clearInterval(beats);
  console.log('stopped');
}, 3000);
