"""Compiles the IR to Python closures. No closure holds a realm, so a program compiles once and runs many times."""

# Importing these registers their rules with the compiler.
from whatlogs.engine.evaluator import (  # noqa: F401
    assignments,
    binary,
    bodies,
    calls,
    classes,
    control,
    expressions,
    literals,
    loops,
    statements,
    suspension,
)
