"""The runtimes that a puzzle can run in. To add one, write its `Profile` in a file here and list it below."""

from whatlogs.model.profile import Runtime
from whatlogs.runtimes import chromium, firefox, node, node10

BROWSER = Runtime(chromium.PROFILE)
FIREFOX = Runtime(firefox.PROFILE)
NODE = Runtime(node.NODE24)
NODE_ESM = Runtime(node.NODE24, is_module=True)
NODE10 = Runtime(node10.PROFILE)
NODE26 = Runtime(node.NODE26)
NODE26_ESM = Runtime(node.NODE26, is_module=True)

COMPARED = (BROWSER, NODE, NODE_ESM, NODE10)  # what is set side by side unless others are asked for
RUNTIMES: dict[str, Runtime] = {runtime: runtime for runtime in (*COMPARED, FIREFOX, NODE26, NODE26_ESM)}


def runtime_named(name: str) -> Runtime:
    """Raises ValueError if there is no such runtime."""
    if name not in RUNTIMES:
        raise ValueError(f"{name!r} is not one of {', '.join(map(repr, RUNTIMES))}")
    return RUNTIMES[name]
