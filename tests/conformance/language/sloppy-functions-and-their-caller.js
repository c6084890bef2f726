// @runtime node node26 browser
// Newer versions of V8 keep `caller` and `arguments` on Function.prototype.
function sloppy() {}
console.log(Object.getOwnPropertyNames(sloppy).join(), Object.hasOwn(sloppy, 'caller'));
console.log(sloppy.caller, sloppy.arguments);
sloppy.caller = 1;
console.log(sloppy.caller);
try { (() => {}).caller; } catch (error) { console.log(error.name); }
