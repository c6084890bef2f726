"""Verdicts. A false `wrong` breaks someone's CI, so every doubt leads to `unchecked`."""
