// @runtime browser node node-esm node10
// @level warm-up
const remind = (chore, ms) => setTimeout(() => console.log(chore), ms);
remind('shop', 200);
remind('cook', 50);
remind('wash', 50);
remind('read', 0);
// Output:
// read
// cook
// wash
// shop
