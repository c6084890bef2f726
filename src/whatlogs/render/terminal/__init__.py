"""Drawing on the terminal, with rich."""
