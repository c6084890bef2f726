// @runtime node node10
// pbkdf2Sync makes timers overdue and lets a stat finish before the loop starts.
const crypto = require('crypto');
const fs = require('fs');
setImmediate(() => { console.log('immediate'); process.nextTick(() => console.log('immediate tick')); });
setImmediate(() => console.log('second immediate'));
fs.stat(__dirname, (error, stats) => {
  console.log('stat', stats.isDirectory());
  setImmediate(() => console.log('immediate from stat'));
});
setTimeout(() => { console.log('timeout'); Promise.resolve().then(() => console.log('timeout promise')); }, 5);
const key = crypto.pbkdf2Sync('secret', 'salt', 300000, 6, 'sha512');
console.log('key', key.toString('base64'));
process.nextTick(() => console.log('tick'));
