// @runtime browser
// @race
addEventListener('popstate', (e) => { console.log('popstate', JSON.stringify(e.state), location.hash); Promise.resolve().then(() => console.log('its job')); });
addEventListener('hashchange', (e) => console.log('hashchange', location.hash));
history.pushState({ page: 1 }, '', '#one');
history.back();
setTimeout(() => console.log('timer 0'));
setTimeout(() => console.log('timer 200'), 200);
