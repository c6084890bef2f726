// Lists the property names of a real runtime's builtins, for record_names.py. Runs in Node 10 and later, and in a page.
// The format is described in src/whatlogs/hosts/names/__init__.py.
(function (root) {
  'use strict';
  const isNode = typeof window === 'undefined';
  const globalNames = Object.getOwnPropertyNames(root);
  const isObject = (value) => Object(value) === value;
  const parentOf = Object.getPrototypeOf;
  const objects = new Map(); // name -> object
  const firstNames = new Map(); // object -> name
  const parts = new Map(); // name -> the file that it goes to
  let part = 'core';

  function read(owner, key) {
    try {
      return owner[key];
    } catch (error) {
      return undefined;
    }
  }

  function add(name, value) {
    if (!isObject(value) || objects.has(name)) return;
    objects.set(name, value);
    parts.set(name, part);
    if (!firstNames.has(value)) firstNames.set(value, name);
    if (typeof value === 'function' && /^[A-Z]/.test(name)) add(`${name}.prototype`, value.prototype);
  }

  function addModule(name) {
    const exports = require(name);
    add(`node:${name}`, exports);
    if (typeof exports === 'function') add(exports.name, exports);
    for (const key of Object.keys(exports)) {
      const value = read(exports, key);
      if (typeof value === 'function' && /^[A-Z]/.test(key)) add(key, value);
      if (['promises', 'strict', 'types', 'promisify', 'scheduler'].includes(key)) add(`node:${name}.${key}`, value);
    }
  }

  function keysOf(name, object) {
    const isPrototype = /prototype$|__proto__$/i.test(name);
    return (object === root ? globalNames : Object.getOwnPropertyNames(object)).map((key) => {
      const own = Object.getOwnPropertyDescriptor(object, key);
      const fixed = 'value' in own ? !own.writable : isPrototype || !own.set;
      return (own.enumerable ? '+' : '') + (fixed ? '!' : '') + typeMark(object, key, own) + key;
    });
  }

  // Of the objects that are no functions, only those of the global object and a page's `navigator` are marked.
  function typeMark(object, key, own) {
    const holder = !isNode && object === Navigator.prototype ? navigator : object;
    const isStable = holder === root || holder !== object;
    const value = 'value' in own ? own.value : isStable ? read(holder, key) : undefined;
    if (typeof value === 'function') return '*';
    return isStable && isObject(value) ? '&' : '';
  }

  const generatorFunction = parentOf(function* () {}), asyncGeneratorFunction = parentOf(async function* () {});
  const standard = new Set(STANDARD_GLOBALS);
  const isCommon = (name) => isNode || standard.has(name) || ['Window', 'EventTarget', 'console'].includes(name);
  add('globalThis', root);
  for (const name of globalNames.filter(isCommon)) add(name, read(root, name));
  add('Iterator.prototype', parentOf(generatorFunction.prototype)); // Node 10 has no Iterator
  add('Array.prototype.values', Array.prototype.values);
  add('ThrowTypeError', Object.getOwnPropertyDescriptor(Function.prototype, 'caller').get);
  add('AsyncFunction', (async () => {}).constructor);
  add('GeneratorFunction', generatorFunction.constructor);
  add('GeneratorPrototype', generatorFunction.prototype);
  add('AsyncGeneratorFunction', asyncGeneratorFunction.constructor);
  add('AsyncGeneratorPrototype', asyncGeneratorFunction.prototype);
  add('AsyncIteratorPrototype', parentOf(asyncGeneratorFunction.prototype));

  const modules = isNode ? require('module').builtinModules.filter((name) => !/^(internal|v8|node-inspect)\//.test(name)) : [];
  if (isNode) {
    const timeout = setTimeout(() => {}), immediate = setImmediate(() => {});
    add('Timeout', timeout.constructor);
    add('Immediate', immediate.constructor);
    for (const key of ['stdout', 'stderr', 'hrtime', 'versions']) add(`process.${key}`, process[key]);
    part = 'rest';
    for (const name of ['events', 'fs', 'stream', ...modules]) {
      if (!/^_|^constants$/.test(name)) addModule(name.replace(/^node:(?!test|sea|sqlite|ffi)/, ''));
    }
  } else {
    part = 'rest';
    for (const name of globalNames) if (read(root, name) !== root) add(name, read(root, name));
  }

  const tables = { core: {}, rest: {} };
  for (const [name, object] of objects) {
    if (object === root && name !== 'globalThis') continue;
    const parent = parentOf(object);
    part = parts.get(name);
    if (parent && !firstNames.has(parent)) add(`${name}.__proto__`, parent);
    tables[part][name.replace('node:node:', 'node:')] = [parent ? firstNames.get(parent) : '', keysOf(name, object).join(' ')];
  }
  const report = JSON.stringify({ tables });
  if (isNode) process.stdout.write(report);
  else document.documentElement.dataset.report = report;
})(typeof window === 'undefined' ? global : window);
