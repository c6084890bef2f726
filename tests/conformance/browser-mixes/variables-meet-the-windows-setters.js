// @runtime browser
// A top-level var with the name of a window property goes through that property's setter.
var status = 1, name = 2, closed = 3, top = 4, onchange = 5, length = 6, origin = 7;
console.log(typeof status, typeof name, closed, top === window, onchange, length, origin);
var onresize = (event) => console.log(event.type);
dispatchEvent(new Event('resize'));
