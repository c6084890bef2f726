"""What a puzzle can call in Node: its globals and built-in modules. They reach the loop through `context`."""
