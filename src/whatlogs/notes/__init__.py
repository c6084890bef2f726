"""Checking study notes. Data flows one way:

- `finding` turns a file into snippets, each with the text around it;
- `claims` lists the places in that text where an answer may stand, with one reader for each style;
- `reading` compares such a place with what was printed;
- `judging` runs the snippet and reaches a verdict;
- `fixing` turns the mistakes into edits.

`checking` takes one file through all that, and `batch` many. The words that notes use are in `phrases`.
"""
