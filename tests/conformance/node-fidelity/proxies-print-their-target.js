// @runtime node node26
// Node 26 marks each proxy around the target, unless the target prints itself.
const proxy = (target) => new Proxy(target, {});
console.log(proxy({ a: 1 }), proxy([1]), proxy(function f() {}), { a: { b: { c: proxy({ d: 1 }) } } });
console.log(proxy({ [Symbol.for('nodejs.util.inspect.custom')]: () => 'own' }));
console.log('%s %o', proxy({ a: 1 }), proxy({}));
