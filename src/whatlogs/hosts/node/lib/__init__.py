"""Node's built-in modules. Each is imported when a puzzle first loads it."""
