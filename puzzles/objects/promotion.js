// @runtime browser node
// @level warm-up
function promote(person) {
  person.role = 'lead';
  person = { role: 'boss' };
}
const ann = { role: 'intern' };
promote(ann);
console.log(ann.role);
// Output:
// lead
