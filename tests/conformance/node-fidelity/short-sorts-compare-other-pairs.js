// @runtime node node26
// Node 26 looks for a sorted run only from eight items on.
for (const length of [5, 7, 8]) {
  const pairs = [];
  Array.from({ length }, (_, index) => index).sort((a, b) => (pairs.push(`${a}${b}`), a - b));
  console.log(pairs.join(' '));
}
