// @runtime node-esm
for (const name of ['top', 'top', 'unlinkable', 'absent']) {
  await new Promise((resolve) => setTimeout(resolve));
  let beat = Promise.resolve();
  for (let i = 1; i < 25; i++) beat = beat.then(() => { globalThis.round = i; });
  await import(`./lib/${name}.mjs`).then(() => console.log(name, round), (error) => console.log(error.name, error.code, round));
}
