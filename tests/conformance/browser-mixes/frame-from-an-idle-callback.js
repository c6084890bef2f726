// @runtime browser
// A frame that an idle callback asks for can come on either side of its zero timeout.
// @race
requestIdleCallback(() => {
  console.log('idle');
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('timeout'));
});
