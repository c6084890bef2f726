"""Follows a run's values, and notes each rule that decides one.

The puzzle is compiled once more, with a `Watcher` around its closures, so no other run pays for this. Nothing here
runs the puzzle's code or spends fuel. A note on a variable or property counts only while that still holds the noted
value, so a change that went unseen loses a reason and never gives a false one.
"""
