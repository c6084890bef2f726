from whatlogs.model.rules.modules import ModuleRule

SENTENCES: dict[str, str] = {
    ModuleRule.IMPORTS_RUN_FIRST: "被导入的文件只执行一次，而且先于导入它的文件执行，与 import 写在哪一行无关。",
    ModuleRule.IMPORT_CYCLE_RUNS_DEEPEST_FIRST: "循环导入时，模块不会等待正在加载的那个模块，所以反而先执行。",
    ModuleRule.AWAIT_HOLDS_IMPORTERS: "顶层 await 只会挡住导入它的模块，不影响其他模块。",
    ModuleRule.DYNAMIC_IMPORT_COMES_LATER: "import() 总要等当前代码执行完，才会执行并返回模块。",
    ModuleRule.SCRIPT_WAITS_FOR_ITS_FILE: (
        "脚本文件加载期间，其他宏任务照常执行。普通脚本会阻塞解析，defer 等解析完再执行，async 加载完就执行。"
    ),
    ModuleRule.REQUIRE_RUNS_AT_ONCE: "第一次 require 会当场执行该文件；之后直接拿到它当时的导出，哪怕它还没执行完。",
}
