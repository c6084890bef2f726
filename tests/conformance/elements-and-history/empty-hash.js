// @runtime browser
addEventListener('popstate', () => console.log('popstate'));
addEventListener('hashchange', () => console.log('hashchange'));
location.hash = '';
console.log('a');
location.hash = 'b';
location.hash = '';
location.hash = '#';
console.log('end');
