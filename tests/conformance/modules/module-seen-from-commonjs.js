// @runtime node
const counter = require('./lib/counter.mjs');
counter.add();
console.log(counter, counter === require('./lib/counter.mjs'));
try { require('./lib/awaits.mjs'); } catch (error) { console.log(error.code); }
