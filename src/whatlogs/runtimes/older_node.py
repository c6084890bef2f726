"""The last releases of Node 22, 20 and 18, for the notes that name them.

Each is the next version with what is known to differ. What differs and is not modelled is listed, and stops a run.
"""

from whatlogs.events import Queue
from whatlogs.model.messages import Message, MessageTable
from whatlogs.model.profile import Family, Profile, Runtime
from whatlogs.model.profile.console import ConsoleStyle, InspectStyle
from whatlogs.model.profile.engine import Engine
from whatlogs.model.profile.node import ModuleStart, Version

# Any message with no id is taken to be unknown.
_WORDS_OF_20: dict[Message, str | tuple[str, ...]] = {
    Message.VALUE_NOT_A_FUNCTION: "{value} is not a function",
    Message.SORT_COMPARATOR: "The comparison function must be either a function or undefined",
    Message.JSON_SYNTAX: (),
}
_WORDS_OF_18 = _WORDS_OF_20 | {
    Message.SPREAD_NOT_ITERABLE: "Found non-callable @@iterator",
    Message.REPEAT_COUNT: "Invalid count value",
    Message.UNEXPECTED_IDENTIFIER: "Unexpected identifier",
}

NODE22 = Profile(
    "node22",
    "Node 22",
    Family.NODE,
    names="node22",
    engine=Engine(edition=2024, messages=MessageTable({}, shared=(*Message,)), rounds_powers_well=False),
    console=ConsoleStyle(InspectStyle(brackets_hidden_keys=True, is_known_for_plain_data_only=True)),
    node=Version(
        major=22,
        once_wrapper="bound onceWrapper",
        has_known_messages=False,
        unmodelled_modules=("async_hooks", "module", "stream", "stream/promises"),
        unmodelled_features=("fetch", "import()", "import.meta", "import '*.cjs'", "require('*.mjs')"),
    ),
)
NODE20 = NODE22._replace(
    name="node20",
    title="Node 20",
    names="node20",
    engine=NODE22.engine._replace(messages=MessageTable(_WORDS_OF_20, shared=(*Message,))),
    node=NODE22.node._replace(
        major=20,
        module_start=ModuleStart.POLL_PHASE,
        module_error_rounds=3,
        unmodelled_features=(*NODE22.node.unmodelled_features, "process.exitCode", "await new Promise(() => {})"),
    ),
)
NODE18 = NODE20._replace(
    name="node18",
    title="Node 18",
    names="node18",
    engine=NODE20.engine._replace(
        edition=2022, messages=MessageTable(_WORDS_OF_18, shared=(*Message,)), explains_json_errors=False
    ),
    console=ConsoleStyle(NODE20.console.inspect._replace(centres_table_cells=True)),
    node=NODE20.node._replace(
        major=18,
        opening_phases=(),
        phases=(Queue.TIMERS, Queue.POLL, Queue.CHECK, Queue.CLOSE),
        rechecks_rejections=True,
        unmodelled_modules=(*NODE20.node.unmodelled_modules, "worker_threads"),
        unmodelled_features=(*NODE20.node.unmodelled_features, "new Event()", "process.stdout.write(…, callback)"),
    ),
)

RUNTIMES: dict[str, Runtime] = {
    runtime: runtime
    for profile in (NODE22, NODE20, NODE18)
    for runtime in (Runtime(profile), Runtime(profile, is_module=True))
}
