"""The `fs` module, on a disk in memory."""
