"""Node: its event loop, and the globals and modules that feed it."""
