// @runtime node node10
process.on('exit', () => { console.log('exit'); Promise.reject(new Error('late')); });
