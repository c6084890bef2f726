// @runtime node
const target = new EventTarget();
for (const attempt of [
  () => AbortSignal.timeout('5'),
  () => AbortSignal.timeout(1.5),
  () => URL.canParse(),
  () => new URLSearchParams('a=1').forEach(1),
  () => target.addEventListener('a', () => {}, 1),
  () => target.removeEventListener('a'),
  () => target.dispatchEvent(),
]) {
  try { console.log(attempt()); } catch (e) { console.log(e.name, e.code, e.message); }
}
