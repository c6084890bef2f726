const a = 1, d = 4;
module.exports = { a, b() {}, d };
