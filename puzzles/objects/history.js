// @runtime browser node
// @level easy
const pages = ['home', 'shop', 'cart'];
pages.length = 1;
console.log(pages.join('/'));
pages.title = 'visited';
console.log(pages.length);
// Output:
// home
// 1
