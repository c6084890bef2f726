// @runtime browser
// @level medium
const tower = new BroadcastChannel('news');
const radio = new BroadcastChannel('news');
const phone = new BroadcastChannel('news');
phone.onmessage = () => console.log('phone');
tower.onmessage = () => console.log('tower');
radio.onmessage = () => console.log('radio');
setTimeout(() => console.log('timeout'), 0);
tower.postMessage('hello');
Promise.resolve().then(() => console.log('then'));
// Output:
// then
// timeout
// radio
// phone
