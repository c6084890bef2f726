// @runtime node node10
const fs = require('fs');
for (const attempt of [
  () => fs.readFileSync(''),
  () => fs.existsSync(''),
  () => fs.writeFileSync('', 'x'),
  () => fs.mkdirSync(''),
  () => fs.readFileSync(__filename + '/a'),
  () => fs.readFileSync(__filename + '/'),
  () => fs.statSync('missing/..'),
  () => fs.statSync(__dirname + '/../').isDirectory(),
  () => fs.mkdirSync(__filename, { recursive: true }),
]) {
  try { console.log(attempt()); } catch (e) { console.log(e.code, e.syscall); }
}
