"""Node 24, which the defaults of a profile's parts describe, and Node 26."""

from whatlogs.model.profile import Family, Profile
from whatlogs.model.profile.console import ConsoleStyle, InspectStyle
from whatlogs.model.profile.engine import Engine
from whatlogs.model.profile.node import ImportRounds, ModuleStart, Version

NODE24 = Profile("node", "Node 24", Family.NODE, names="node24", engine=Engine(), console=ConsoleStyle())

NODE26 = Profile(
    "node26",
    "Node 26",
    Family.NODE,
    names="node26",
    engine=Engine(
        shortest_sort_with_a_run=8,
        explains_call_receivers=True,
        functions_own_caller=False,
        names_namespace_writes=True,
        unusable_buffer="detached or out-of-bounds",
    ),
    console=ConsoleStyle(InspectStyle(marks_proxies=True)),
    node=Version(
        major=26,
        drains_before_check_phase=False,
        whole_files_take_one_job=True,
        reports_unwrapped_listeners=True,
        module_start=ModuleStart.SCRIPT_UNLESS_IT_AWAITS,
        module_error_rounds=3,
        import_rounds=ImportRounds(to_link=1, per_level=0, if_linked=1, to_settle=4),
    ),
)
