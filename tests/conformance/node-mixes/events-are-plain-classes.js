// @runtime node
const attempts = [
  () => new Event(),
  () => new CustomEvent('tap', 1),
  () => Event('tap'),
  () => AbortController(),
  () => Object.keys(new Event('tap')),
  () => new CustomEvent('tap').isTrusted,
];
for (const attempt of attempts) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(error.code, error.message);
  }
}
