// @runtime browser node
// @level easy
const post = { title: 'Old', author: { name: 'Ann' } };
const draft = { ...post };
draft.title = 'New';
draft.author.name = 'Bob';
console.log(post.title);
console.log(post.author.name);
// Output:
// Old
// Bob
