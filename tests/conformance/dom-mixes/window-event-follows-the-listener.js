// @runtime browser
const show = (where) => console.log(where, window.event?.type);
addEventListener('inner', () => show('inner listener'));
addEventListener('outer', () => {
  dispatchEvent(new Event('inner'));
  show('outer listener');
  queueMicrotask(() => show('microtask after the script'));
});
dispatchEvent(new Event('outer'));
onmessage = () => {
  queueMicrotask(() => show('microtask after a listener'));
  setTimeout(() => {
    show('timer');
    event = { type: 'replaced' };
    show('assignment');
  });
};
postMessage('');
