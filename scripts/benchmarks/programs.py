"""The programs that time the evaluator. Each takes version 0.1.0 under a second, and prints one checksum.

None can be shortened: no loop is plain arithmetic, and each recursive function has an effect or walks objects.
"""

CALLS = {
    "plain": """
let seed = 1, hits = 0;
function next() { seed = (seed * 16807) % 2147483647; return seed / 2147483647; }
function square(x) { return x * x; }
function record(x, y) { if (square(x) + square(y) < 1) hits++; }
for (let i = 0; i < 60000; i++) record(next(), next());
console.log(hits);
""",
    "recursive": """
const moves = [];
function hanoi(n, from, to, spare) {
  if (n === 0) return;
  hanoi(n - 1, from, spare, to);
  moves[moves.length] = to;
  hanoi(n - 1, spare, to, from);
}
const grow = (depth) => (depth === 0 ? null : { left: grow(depth - 1), right: grow(depth - 1) });
function size(tree) { return tree === null ? 0 : size(tree.left) + size(tree.right) + 1; }
const tree = grow(12);
let total = 0;
for (let i = 0; i < 15; i++) total += size(tree);
hanoi(15, 'a', 'b', 'c');
console.log(moves.length, total);
""",
    "methods": """
class Account {
  constructor(balance) { this.balance = balance; }
  has(amount) { return this.balance >= amount; }
  deposit(amount) { this.balance += amount; return this; }
  pay(other, amount) { if (this.has(amount)) { this.deposit(-amount); other.deposit(amount); } }
}
const ada = new Account(500), bob = new Account(500);
for (let i = 0; i < 30000; i++) { ada.pay(bob, i % 7); bob.pay(ada, i % 5 + 1); }
console.log(ada.balance);
""",
    "closures": """
function counter(step) { let count = 0; return () => (count += step); }
const compose = (f, g) => (x) => f(g(x));
const plus = (a) => (b) => a + b;
const tick = counter(2);
let total = 0;
for (let i = 0; i < 30000; i++) total += compose(plus(i), plus(1))(tick()) + tick();
console.log(total);
""",
    "constructors": """
function Point(x, y) { this.x = x; this.y = y; }
class Shape { constructor(origin) { this.origin = origin; } }
class Circle extends Shape { constructor(origin, radius) { super(origin); this.radius = radius; } }
let last = null;
for (let i = 0; i < 50000; i++) last = new Circle(new Point(i, i + 1), 2);
console.log(last.origin.y);
""",
}

PROPERTIES = {
    "own, read": """
const box = { left: 2, top: 3, size: { width: 40, height: 30 } };
let list = null, total = 0;
for (let i = 0; i < 100; i++) list = { value: i, next: list };
for (let round = 0; round < 1200; round++) {
  for (let node = list; node !== null; node = node.next) total += node.value * box.size.width + box.left - box.top;
}
console.log(total);
""",
    "own, written": """
const ball = { x: 0, y: 0, dx: 3, dy: 2, steps: 0 };
for (let i = 0; i < 90000; i++) {
  ball.x = ball.x + ball.dx;
  ball.y += ball.dy;
  if (ball.x > 100 || ball.x < 0) ball.dx = -ball.dx;
  ball.steps++;
}
console.log(ball.x, ball.y, ball.steps);
""",
    "inherited": """
const defaults = { margin: 4, scale: 2 };
const theme = Object.create(defaults);
theme.padding = 8;
const style = Object.create(theme);
style.width = 100;
let total = 0;
for (let i = 0; i < 120000; i++) total += (style.width + style.padding + style.margin) * theme.scale;
console.log(total);
""",
    "by index": """
const sieve = new Array(40000).fill(true), sums = [0];
for (let i = 2; i < sieve.length; i++) {
  if (sieve[i]) for (let j = i * i; j < sieve.length; j += i) sieve[j] = false;
}
for (let i = 1; i < sieve.length; i++) sums[i] = sums[i - 1] + (sieve[i] ? i : 0);
const grid = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
for (let i = 0; i < 40000; i++) grid[i % 3][1] += grid[2][i % 3] % 5;
console.log(sums[sums.length - 1], grid[0][1]);
""",
}

_ITEMS = """
const numbers = [], users = [];
for (let i = 0; i < 1000; i++) { numbers.push((i * 7919) % 1009); users.push({ id: i, age: (i * 31) % 83 }); }
let total = 0;
"""


def _repeated(rounds: int, *statements: str) -> str:
    return f"{_ITEMS}for (let round = 0; round < {rounds}; round++) {{ {'; '.join(statements)} }} console.log(total);"


CALLBACKS = {
    "map": _repeated(150, "total += numbers.map((n) => n * 2)[round]", "total += users.map((user) => user.age)[round]"),
    "filter": _repeated(
        150, "total += numbers.filter((n) => n % 2 === 0).length", "total += users.filter((u) => u.age > 17).length"
    ),
    "forEach": _repeated(
        150,
        "numbers.forEach((n) => { total += n; })",
        "users.forEach(function (u, i) { u.id = i; })",
    ),
    "reduce": _repeated(
        150, "total += numbers.reduce((a, b) => a + b)", "total += users.reduce((sum, user) => sum + user.age, 0)"
    ),
    "sort": _repeated(
        20,
        "total += numbers.slice().sort((a, b) => a - b)[9]",
        "total += users.slice().sort((a, b) => a.age - b.age)[9].id",
    ),
}

KINDS = {"Calls": CALLS, "Properties": PROPERTIES, "Array callbacks": CALLBACKS}
