// @runtime node node10
process.on('exit', (c) => console.log('exit', typeof c, c));
for (const code of ['3', 1.5, '', true, null, 2 ** 32 + 1, NaN, 4]) {
  try { process.exitCode = code; console.log(typeof process.exitCode, process.exitCode); } catch (e) { console.log(e.message); }
}
process.exit(undefined);
