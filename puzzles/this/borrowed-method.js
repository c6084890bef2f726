// @runtime browser node
// @level warm-up
const cat = {
  sound: 'meow',
  speak() { return this.sound; },
};
const dog = { sound: 'woof', speak: cat.speak };
const speak = cat.speak;
console.log(dog.speak());
console.log(speak());
// Output:
// woof
// undefined
