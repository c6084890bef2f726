// @runtime node node10
const url = new URL('../b/c d?x=1&y=中&x=3#top', 'HTTPS://me@Example.com:443/a/z/');
console.log(url);
console.log(`${url}`, JSON.stringify({ url }), url.origin, url instanceof require('url').URL);
const query = url.searchParams;
console.log(query.get('y'), query.get('z'), query.getAll('x'), query.has('x', '9'), query.size);
query.append('a b', '😀&');
query.set('x', 0);
query.sort();
console.log(url.search, [...query.keys()], { query });
url.search = '?only=+1';
url.port = 'none';
url.pathname = '/é';
console.log(url.href, query, new URLSearchParams(), { a: { b: { c: { query } } } });
query.delete('only');
console.log(url.href);
const long = new URLSearchParams({ ['a'.repeat(30)]: 'b'.repeat(30), c: 'd'.repeat(30) });
console.log(long);
const pairs = new URLSearchParams([['a', 1], ['b', 2], ['c', 3]]);
pairs.forEach((value, name) => { console.log(name, value); pairs.delete(name); });
console.log(String(new URLSearchParams('??a=%zz&&b')));
try { new URL('nowhere'); } catch (error) { console.log(error.name, error.code, error.message, error.input); }
console.log([...new URLSearchParams('%ff=a+b')]);
const own = new URL(`file://${__filename}`), fs = require('fs');
console.log(fs.existsSync(own), fs.statSync(own).isFile(), fs.existsSync({}));
