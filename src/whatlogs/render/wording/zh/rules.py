SENTENCES = {
    "family.language": "Promise、async 函数和定时器",
    "family.browser": "浏览器的事件循环",
    "family.dom": "页面和事件",
    "family.node": "Node 的事件循环",
    "family.values": "值：作用域、this、对象和类型转换",
    "more": "用 `whatlogs rules 规则名` 看例子，用 `whatlogs quiz --rule 规则名` 专项练习。",
    "example": "例子 · {runtime}",
    "clicked": "用户点击了 {selectors}。",
    "unknown": "没有叫 {name} 的规则。用 `whatlogs rules` 查看全部规则。",
    "unknown/near": "没有叫 {name} 的规则。你要找的可能是：{near}",
}
