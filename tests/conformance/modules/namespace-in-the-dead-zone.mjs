// @runtime node-esm
import './lib/mirror.mjs';
