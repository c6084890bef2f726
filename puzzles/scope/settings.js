// @runtime browser node
// @level easy
function settings() {
  return
  {
    theme: 'dark'
  };
}
console.log(settings());
// Output:
// undefined
