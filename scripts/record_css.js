// Paste into Chromium's console on a blank page. It prints src/whatlogs/hosts/browser/dom/css/properties.json.
// A row is `"property": ["its longhands", "the kinds of single value that it takes", "the keywords that it takes"]`.
const KINDS = { colour: '#123', length: '1px', percentage: '1%', number: '0.5', integer: '2', negative: '-1px', time: '1s' };
const KEYWORDS = `absolute auto block bold bolder border-box both bottom center collapse column contain content-box cover
  dashed default dotted ellipsis fixed flex flex-end flex-start grid hidden inline inline-block inline-flex italic left
  lighter line-through list-item lowercase middle move none normal not-allowed nowrap pointer pre relative right row
  scroll solid space-between static sticky table top underline uppercase visible wrap`.split(/\s+/);
const { style } = document.createElement('div');
const keeps = (name, value) => {
  style.cssText = '';
  style.setProperty(name, value);
  return style.getPropertyValue(name) === value.replace('#123', 'rgb(17, 34, 51)');
};
const rows = Object.keys(style).map((key) => {
  const name = key.replace(/^webkit/, '-webkit').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const kinds = Object.keys(KINDS).filter((kind) => keeps(name, KINDS[kind]));
  const keywords = KEYWORDS.filter((keyword) => keeps(name, keyword));
  keeps(name, 'initial');
  const longhands = name === 'all' ? [] : [...style].filter((longhand) => longhand !== name);
  return `"${name}": ${JSON.stringify([longhands, kinds, keywords].map((words) => words.join(' ')))}`;
});
console.log(`{\n${rows.join(',\n')}\n}`);
