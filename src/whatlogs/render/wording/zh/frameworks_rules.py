from whatlogs.model.rules.frameworks import FrameworkRule

SENTENCES: dict[str, str] = {
    FrameworkRule.VUE_BATCHES_UPDATES: (
        "Vue 不会立即更新。第一次修改会排入一个微任务（flush），由它为此前的所有修改统一执行侦听器和渲染。在 Vue 2 "
        "中，nextTick 的回调也共用这个微任务。"
    ),
    FrameworkRule.NEXT_TICK_FOLLOWS_THE_FLUSH: (
        "有待执行的 flush 时，Vue 3 的 nextTick 会等它完成，所以能看到更新后的页面，也排在 flush "
        "结束前已入队的微任务之后。"
    ),
    FrameworkRule.REACT_BATCHES_UPDATES: (
        "设置 state 或调用 root.render 只是安排一次渲染。React 稍后把此前的更新合并处理，在那之前 state 不变。"
    ),
    FrameworkRule.EFFECTS_FOLLOW_THE_RENDER: (
        "effect 在渲染结果提交到页面之后执行：先是 useLayoutEffect，再是 useEffect；同一类中，子组件先于父组件。"
    ),
}
