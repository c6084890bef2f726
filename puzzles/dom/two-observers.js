// @runtime browser
// @level hard
const title = document.createElement('h1');
const badge = document.createElement('span');
const titleWatcher = new MutationObserver(() => {
  console.log('title');
  queueMicrotask(() => console.log('A'));
});
const badgeWatcher = new MutationObserver(() => console.log('badge'));
badgeWatcher.observe(badge, { attributes: true });
titleWatcher.observe(title, { attributes: true });

badge.className = 'new';
queueMicrotask(() => console.log('B'));
title.className = 'bold';
// Output:
// title
// badge
// B
// A
