from whatlogs.model.rules.modules import ModuleRule

SENTENCES: dict[str, str] = {
    ModuleRule.IMPORTS_RUN_FIRST: "Imports are hoisted: each file runs once, before the file that imports it.",
    ModuleRule.IMPORT_CYCLE_RUNS_DEEPEST_FIRST: (
        "In a cycle, a module does not wait for one that is already being loaded, so it runs before that one."
    ),
    ModuleRule.AWAIT_HOLDS_IMPORTERS: "A top-level await holds back the modules that import it, and no others.",
    ModuleRule.DYNAMIC_IMPORT_COMES_LATER: "import() never runs or gives a module before the current code has ended.",
    ModuleRule.SCRIPT_WAITS_FOR_ITS_FILE: (
        "Tasks run while a script's file loads. A plain one holds the parser, defer waits for it, async does neither."
    ),
    ModuleRule.REQUIRE_RUNS_AT_ONCE: (
        "The first require runs the file there and then; later ones get its exports as they are, even if unfinished."
    ),
}
