"""A whole page: its globals, how its HTML loads, and a person's clicks."""
