// @runtime node node10
// callbackify answers from a tick, so wrapping it again costs a trip through both queues.
const util = require('util');
async function double(n) { if (n < 0) throw new RangeError('negative'); if (!n) throw null; return n * 2; }
const withCallback = util.callbackify(double);
const again = util.promisify(withCallback);
withCallback(1, (error, value) => console.log('callback', error, value));
withCallback(-1, (error) => console.log('callback', error.message));
withCallback(0, (error) => console.log('callback', error.code, error.reason));
again(2).then((value) => console.log('again', value));
double(3).then((value) => console.log('direct', value)).then(() => console.log('link 2')).then(() => console.log('link 3'));
process.nextTick(() => console.log('tick'));
function legacy(ok, fail) { setImmediate(ok, 'custom result'); }
legacy[util.promisify.custom] = () => new Promise(legacy);
util.promisify(legacy)().then(console.log);
const counter = { n: 5, get(callback) { callback(null, this.n); callback(null, 'twice'); } };
util.promisify(counter.get).call(counter).then((n) => console.log('this', n));
console.log(util.format('%s has %d items: %j', 'cart', 2, ['a', 'b']), util.types.isPromise(double(1)));
