// @runtime browser node
// @level medium
const account = Object.create({ plan: 'free' });
Object.defineProperty(account, 'pin', { value: 1234 });
account.plan = 'pro';
console.log(Object.keys(account).length);
delete account.plan;
console.log(account.plan);
delete account.plan;
console.log(account.plan);
// Output:
// 1
// free
// free
