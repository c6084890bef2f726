"""The timer functions, the objects that they return, and their promise forms."""
