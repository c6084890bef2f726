// @runtime browser node node-esm node10
// @level medium
const cook = (dish, ms) =>
  new Promise((resolve) => setTimeout(() => {
    resolve(dish);
    console.log(dish);
  }, ms));
const dishes = [cook('rice', 200), cook('egg', 50)];
Promise.all(dishes).then((names) => console.log('all', names.join('+')));
Promise.race(dishes).then((name) => console.log('race', name));
// Output:
// egg
// race egg
// rice
// all rice+egg
