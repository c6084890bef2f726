"""Reading a claim against what was really printed."""
