// @runtime browser
// @level hard
async function sortPhotos() {
  console.log('A');
  setTimeout(() => console.log('B'), 0);
  scheduler.postTask(() => console.log('C'), { priority: 'user-blocking' });
  await scheduler.yield();
  console.log('D');
  await new Promise((resolve) => setTimeout(resolve, 0));
  console.log('E');
}
scheduler.postTask(sortPhotos);
scheduler.postTask(() => console.log('F'));
// Output:
// A
// C
// D
// F
// B
// E
