// @runtime node
{ using t = setTimeout(() => console.log('timeout')), i = setImmediate(() => console.log('immediate')); }
console.log('end');
