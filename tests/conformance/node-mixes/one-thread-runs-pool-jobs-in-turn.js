// @runtime node node10
// With a single thread, a file operation waits behind the hash that was started first.
process.env.UV_THREADPOOL_SIZE = 1;
const crypto = require('crypto');
const fs = require('fs');
console.log('size', typeof process.env.UV_THREADPOOL_SIZE);
crypto.pbkdf2('secret', 'salt', 150000, 8, 'sha256', (error, key) => {
  console.log('hash', key.toString('hex'));
  process.nextTick(() => console.log('tick'));
});
fs.readFile(__filename, () => {
  console.log('file');
  crypto.randomBytes(8, (error, bytes) => {
    console.log('random', bytes.length);
    setTimeout(() => console.log('timeout'), 0);
    setImmediate(() => console.log('immediate'));
  });
});
setImmediate(() => console.log('loop is free'));
