// @runtime node node-esm
fetch('/api/user').catch((error) => {
  console.log(error.cause.code, Object.keys(error));
  console.error('failed:', error);
});
