"""The JavaScript engine: its core, the standard builtins, and the evaluator."""
