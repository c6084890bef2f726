// @runtime browser
addEventListener('popstate', (e) => { console.log('popstate', JSON.stringify(e.state), location.hash); Promise.resolve().then(() => console.log('its job')); });
addEventListener('hashchange', (e) => console.log('hashchange', location.hash));
history.pushState({ page: 1 }, '', '#one');
history.pushState({ page: 2 }, '', '#two');
history.back();
console.log('after back', history.state.page);
Promise.resolve().then(() => console.log('job'));
setTimeout(() => history.forward(), 300);
setTimeout(() => history.go(-2), 600);
