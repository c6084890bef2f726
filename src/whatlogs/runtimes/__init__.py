"""The runtimes that a puzzle can run in. To add one, write its `Profile` in a file here and list it below."""

from whatlogs.model.profile import Runtime
from whatlogs.runtimes import chromium, firefox, node10, node24

BROWSER = Runtime(chromium.PROFILE)
FIREFOX = Runtime(firefox.PROFILE)
NODE = Runtime(node24.PROFILE)
NODE_ESM = Runtime(node24.PROFILE, is_module=True)
NODE10 = Runtime(node10.PROFILE)

COMPARED = (BROWSER, NODE, NODE_ESM, NODE10)  # what is set side by side unless others are asked for
RUNTIMES: dict[str, Runtime] = {runtime: runtime for runtime in (*COMPARED, FIREFOX)}


def runtime_named(name: str) -> Runtime:
    """Raises ValueError if there is no such runtime."""
    if name not in RUNTIMES:
        raise ValueError(f"{name!r} is not one of {', '.join(map(repr, RUNTIMES))}")
    return RUNTIMES[name]
