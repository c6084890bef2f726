// @runtime node-esm
import * as lexed from './lib/lexed.cjs';
import data from './lib/data.json' with { type: 'json' };
import { createRequire } from 'node:module';
console.log(Object.keys(lexed), lexed.default === createRequire(import.meta.url)('./lib/lexed.cjs'));
console.log((await import('./lib/data.json', { with: { type: 'json' } })).default === data, data);
await import('./lib/data.json').catch((error) => console.log(error.code));
