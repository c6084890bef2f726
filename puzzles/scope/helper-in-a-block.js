// @runtime browser node
// @level hard
console.log(typeof helper);
{
  console.log(typeof helper);
  function helper() {}
}
console.log(typeof helper);
// Output:
// undefined
// function
// function
