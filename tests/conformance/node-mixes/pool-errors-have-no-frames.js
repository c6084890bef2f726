// @runtime node node10
const fs = require('fs');
fs.readFile('absent.txt', (error) => {
  console.log(error);
  fs.promises.stat('absent.txt').catch((error) => {
    console.log(error.code);
    fs.createReadStream('absent.txt').on('error', (error) => console.log(error));
  });
});
