// @runtime browser
'use strict';
document.body;
for (const name of ['toString', 'constructor', 'valueOf', 'addEventListener']) {
  try { window[name] = 1; console.log(name, window[name], Object.hasOwn(window, name)); } catch (e) { console.log(name, e.name); }
}
