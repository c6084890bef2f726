"""From a sound syntax tree to the IR, a rule per kind of node. The rules also raise the early errors."""

# Importing these registers their rules.
from whatlogs.frontend.lowering import classes, expressions, loops, modules  # noqa: F401
