"""Where a puzzle's other files come from. This is the only part of a run that reads the real disk."""
