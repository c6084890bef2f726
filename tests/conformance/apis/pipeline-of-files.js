// @runtime node
const fs = require('fs'), { pipeline } = require('stream/promises');
const file = require('os').tmpdir() + '/whatlogs-pipeline-copy';
pipeline(fs.createReadStream(__filename), fs.createWriteStream(file))
  .then(() => { console.log(fs.readFileSync(file, 'utf8').slice(0, 5)); fs.unlinkSync(file); })
  .then(() => pipeline(fs.createReadStream(file), new (require('stream').PassThrough)()))
  .catch((e) => console.log(e.code));
