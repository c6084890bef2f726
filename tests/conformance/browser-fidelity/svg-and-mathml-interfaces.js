// @runtime browser
document.body.innerHTML = '<svg><circle/><foreignObject><p></p></foreignObject><a/></svg><math><mi>x</mi></math>';
for (const e of document.body.querySelectorAll('*')) console.log(e.tagName, e.constructor.name, String(e));
