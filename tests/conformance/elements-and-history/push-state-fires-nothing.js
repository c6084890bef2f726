// @runtime browser
addEventListener('popstate', (e) => { console.log('popstate', JSON.stringify(e.state), location.hash); Promise.resolve().then(() => console.log('its job')); });
addEventListener('hashchange', (e) => console.log('hashchange', location.hash));
console.log(history.state, location.hash === '');
const state = { page: 1 };
history.pushState(state, '', '#one');
console.log(history.state === state, history.state === history.state, history.state.page, location.hash);
history.replaceState({ page: 2 }, '', '/two?x=1');
console.log(location.pathname, location.search, location.hash === '');
history.pushState(null, '', 'three');
console.log(location.pathname, history.state);
