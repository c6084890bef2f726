// @runtime browser
// @level brutal
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('snooze');
for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed']) {
  setTimeout(() => {
    console.log(name);
    if (name === 'Ann') port2.postMessage(null);
  }, 10);
}
const start = Date.now();
while (Date.now() - start < 50);
// Output:
// Ann
// Bo
// Cy
// Di
// snooze
// Ed
