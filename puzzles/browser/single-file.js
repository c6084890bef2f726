// @runtime browser firefox
// @level brutal
const { port1: gate, port2: field } = new MessageChannel();
gate.onmessage = ({ data }) => {
  console.log(data);
  if (data === 'cow') setTimeout(() => console.log('farmer'), 0);
};
for (const animal of ['goat', 'cow', 'sheep']) field.postMessage(animal);
// Output (browser):
// goat
// cow
// sheep
// farmer
// Output (firefox):
// goat
// cow
// farmer
// sheep
