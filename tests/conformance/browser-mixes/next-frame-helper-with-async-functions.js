// @runtime browser
// Awaiting a frame resumes inside it, before the frame's next callback.
const frame = () => new Promise(requestAnimationFrame);
async function animate(name, count) {
  for (let i = 1; i <= count; i++) {
    await frame();
    console.log(name, i);
    if (i === 1) setTimeout(() => console.log(name, 'timeout after 1'));
  }
  return name;
}
const first = animate('fade', 3);
requestAnimationFrame(() => console.log('plain callback'));
const second = animate('slide', 2);
Promise.race([first, second]).then((name) => console.log('race', name));
Promise.all([first, second]).then((names) => console.log('all', names.join()));
console.log('sync');
setTimeout(() => console.log('done'), 400);
