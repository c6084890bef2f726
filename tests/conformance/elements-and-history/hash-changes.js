// @runtime browser
addEventListener('popstate', (e) => { console.log('popstate', JSON.stringify(e.state), location.hash); Promise.resolve().then(() => console.log('its job')); });
addEventListener('hashchange', (e) => console.log('hashchange', location.hash));
location.hash = 'a b';
location.hash = 'a b';
location.href = '#c';
location.assign('#d');
location.replace('#e');
location.href = '#e';
Promise.resolve().then(() => console.log('job'));
console.log('end');
