// @runtime browser
addEventListener('popstate', (e) => { console.log('popstate', JSON.stringify(e.state), location.hash); Promise.resolve().then(() => console.log('its job')); });
addEventListener('hashchange', (e) => console.log('hashchange', location.hash));
document.body.innerHTML = '<a href="#attic">up</a>';
document.querySelector('a').click();
console.log('end', location.hash);
