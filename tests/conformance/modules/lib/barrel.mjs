export * from './counter.mjs';
export * as all from './counter.mjs';
export { default as run } from './counter.mjs';
