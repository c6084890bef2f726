"""The runtimes that a puzzle can run in. To add one, write its `Profile` in a file here and list it below."""

from whatlogs.model.lazy import load
from whatlogs.model.profile import Runtime
from whatlogs.runtimes import chromium, firefox, node, node10

BROWSER = Runtime(chromium.PROFILE)
FIREFOX = Runtime(firefox.PROFILE)
NODE = Runtime(node.NODE24)
NODE_ESM = Runtime(node.NODE24, is_module=True)
NODE10 = Runtime(node10.PROFILE)
NODE26 = Runtime(node.NODE26)
NODE26_ESM = Runtime(node.NODE26, is_module=True)

COMPARED = (BROWSER, NODE, NODE_ESM, NODE10)  # these differ on common puzzles
# Each of these seldom differs from its counterpart, and a comparison shows it only where it does.
COUNTERPARTS = {FIREFOX: BROWSER, NODE26: NODE, NODE26_ESM: NODE_ESM}
RUNTIMES: dict[str, Runtime] = {runtime: runtime for runtime in (*COMPARED, *COUNTERPARTS)}
# These run only where they are named, and are loaded then.
OLDER_NODES = ("node22", "node22-esm", "node20", "node20-esm", "node18", "node18-esm")
ALIASES = {"node24": NODE, "node24-esm": NODE_ESM}
NAMES = (*RUNTIMES, *ALIASES, *OLDER_NODES)


def runtime_named(name: str) -> Runtime:
    """Raises ValueError if there is no such runtime."""
    table: dict[str, Runtime] = load("runtimes.older_node.RUNTIMES") if name in OLDER_NODES else RUNTIMES | ALIASES
    if name not in table:
        raise ValueError(f"{name!r} is not one of {', '.join(map(repr, NAMES))}")
    return table[name]
