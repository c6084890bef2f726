// Runs in Node before each puzzle. It marks the error that ends the process, in place of a report that varies.
const handle = process._fatalException;
process._fatalException = function (error, ...rest) {
  if (handle.call(this, error, ...rest)) return true;
  const text = error instanceof Error ? String(error) : require('util').inspect(error);
  require('fs').writeSync(1, `\x01uncaught ${text.split('\n')[0]}\n`);
  return false;
};
