// @runtime browser node
// @level warm-up
const origin = { x: 0 };
const points = [origin];
console.log(origin === { x: 0 });
console.log(points[0] === origin);
console.log(points.includes({ x: 0 }));
// Output:
// false
// true
// false
