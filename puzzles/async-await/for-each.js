// @runtime browser node node-esm node10
// @level easy
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function upload(files) {
  files.forEach(async ({ name, size }) => {
    await sleep(size);
    console.log(name);
  });
  console.log('uploaded');
}
upload([{ name: 'video', size: 150 }, { name: 'photo', size: 20 }]).then(() => console.log('thanks'));
// Output:
// uploaded
// thanks
// photo
// video
