// @runtime browser node node-esm node10
// @level medium
function debounce(callback, wait) {
  let id;
  return (text) => {
    clearTimeout(id);
    id = setTimeout(callback, wait, text);
  };
}
const search = debounce((text) => console.log(text), 150);
search('c');
setTimeout(search, 50, 'ca');
setTimeout(search, 300, 'cat');
setTimeout(search, 350, 'cats');
setTimeout(() => console.log('blur'), 425);
// Output:
// ca
// blur
// cats
