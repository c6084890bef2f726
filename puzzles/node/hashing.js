// @runtime node
// @level brutal
process.env.UV_THREADPOOL_SIZE = 1;
const crypto = require('crypto');
const fs = require('fs');
fs.readFile(__filename, () => console.log('read'));
crypto.pbkdf2('secret', 'salt', 200000, 32, 'sha256', () => console.log('hash'));
fs.stat(__filename, () => console.log('stat'));
setImmediate(() => console.log('immediate'));
// Output:
// immediate
// hash
// stat
// read
