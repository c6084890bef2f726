"""Compiles the IR to Python closures. No closure holds a realm, so a program compiles once and runs many times."""

# Importing these registers their rules with the compiler, which imports the rest on demand (`RARER_RULES`).
from whatlogs.engine.evaluator import bodies, calls, expressions, literals, statements, suspension  # noqa: F401
