"""Gives each claim its verdict. A false `wrong` breaks someone's CI, so every doubt leads to `unchecked`."""
