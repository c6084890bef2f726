// @runtime browser node node-esm node10
// @level easy
function say(word) {
  console.log(word);
  return () => console.log(word.toUpperCase());
}
setTimeout(say('owl'), 0);
Promise.resolve().then(say('fox'));
say('elk');
// Output:
// owl
// fox
// elk
// FOX
// OWL
