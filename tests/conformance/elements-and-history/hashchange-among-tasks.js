// @runtime browser
addEventListener('popstate', (e) => { console.log('popstate', JSON.stringify(e.state), location.hash); Promise.resolve().then(() => console.log('its job')); });
addEventListener('hashchange', (e) => console.log('hashchange', location.hash));
setTimeout(() => {
  setTimeout(() => console.log('timer before'));
  location.hash = 'a';
  setTimeout(() => console.log('timer after'));
}, 200);
