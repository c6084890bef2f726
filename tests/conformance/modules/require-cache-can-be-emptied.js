// @runtime node node10
require('./lib/one');
require('./lib/one.js');
delete require.cache[require.resolve('./lib/one')];
require('./lib/one');
for (const name of ['throws.cjs', 'throws.cjs', 'absent']) {
  try { require(`./lib/${name}`); } catch (error) { console.log(error.code || error.message); }
}
console.log(require('./lib/data').size, require.main === module);
