// @runtime browser
// Responses race, but Promise.all keeps its inputs' order.
// @race
const waiting = setInterval(() => {}, 1000);
const get = (name) => fetch(`/${name}.json`).then((response) => { console.log(name, response.ok); return name; });
const requests = [get('soup'), get('rice')];
Promise.all(requests).then((names) => { console.log('all', names.join()); clearInterval(waiting); });
Promise.any(requests).then((name) => console.log('first', name));
queueMicrotask(() => console.log('microtask'));
console.log('sync');
