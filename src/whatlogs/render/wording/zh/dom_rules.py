from whatlogs.model.rules.dom import DomRule

SENTENCES: dict[str, str] = {
    DomRule.MUTATIONS_SHARE_ONE_MICROTASK: "第一次 DOM 变动时排入一个微任务，它执行前的所有变动记录会一并送达。",
    DomRule.OBSERVERS_IN_CREATION_ORDER: "有变动记录的 MutationObserver 在同一个微任务里按创建顺序依次回调。",
    DomRule.RESIZE_AFTER_FRAME_CALLBACKS: "ResizeObserver 在渲染帧内回调，位于动画帧回调之后、绘制之前。",
    DomRule.CAPTURE_THEN_BUBBLE: "事件先由外向内捕获，到达目标元素后，再由内向外冒泡。",
    DomRule.DEFAULT_ACTION_FOLLOWS_LISTENERS: "点击的默认行为在所有监听器执行完之后才发生，除非被阻止。",
    DomRule.ELEMENT_CALLBACKS_RUN_AT_ONCE: "自定义元素的回调在改动它的那次调用返回之前同步执行。",
    DomRule.HASHCHANGE_IS_A_TASK: "hash 改变时，popstate 立即触发，hashchange 则在之后的任务中触发。",
    DomRule.GOING_BACK_TAKES_A_MOMENT: "后退和前进发生在之后的任务中，因此与短定时器的先后不确定。",
    DomRule.INSERTED_SCRIPT_RUNS_AT_ONCE: (
        "普通的内联脚本在插入文档的那次调用中同步执行，但用 innerHTML 创建的不会执行。"
    ),
    DomRule.MODULES_WAIT_FOR_THE_PARSER: "没有 async 属性的模块脚本要等整个页面解析完才执行。",
    DomRule.LOAD_EVENTS_IN_ORDER: "DOMContentLoaded 在页面的脚本和模块（async 的除外）之后触发，load 又在它之后。",
    DomRule.PARSER_MAY_YIELD: "解析器可能在下一个脚本或加载事件之前暂停，让其他宏任务先执行。",
    DomRule.REAL_CLICK_IS_A_TASK: "用户的一次点击是两个宏任务：先按下，再松开并触发 click。",
}
