// @runtime node-esm browser
import { count, add, all, run } from './lib/barrel.mjs';
import * as barrel from './lib/barrel.mjs';
add();
console.log(count, all.count, barrel.count, run.name, Object.keys(barrel).join());
try { all.count = 5; } catch (error) { console.log(error.message); }
try { delete all.count; } catch (error) { console.log(error.message); }
