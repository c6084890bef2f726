// @runtime browser node node-esm
// @level medium
const fail = async () => { throw new Error('no'); };
async function left() {
  try { return fail(); } catch (error) { console.log('A'); } finally { console.log('B'); }
}
async function right() {
  try { return await fail(); } catch (error) { console.log('C'); } finally { console.log('D'); }
}
left().then(() => console.log('E'), () => console.log('F'));
right().then(() => console.log('G'), () => console.log('H'));
// Output:
// B
// C
// D
// G
// F
