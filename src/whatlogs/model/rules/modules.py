"""Rules of the order in which a program's files run."""

from whatlogs.model.rules import Origin, Rule


class ModuleRule(Rule):
    IMPORTS_RUN_FIRST = "imports-run-first", Origin.STANDARD
    IMPORT_CYCLE_RUNS_DEEPEST_FIRST = "import-cycle-runs-deepest-first", Origin.STANDARD
    AWAIT_HOLDS_IMPORTERS = "await-holds-importers", Origin.STANDARD
    DYNAMIC_IMPORT_COMES_LATER = "dynamic-import-comes-later", Origin.STANDARD
    SCRIPT_WAITS_FOR_ITS_FILE = "script-waits-for-its-file", Origin.STANDARD
    REQUIRE_RUNS_AT_ONCE = "require-runs-at-once", Origin.NODE
