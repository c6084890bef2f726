"""From a file to its snippets, each with the text around it."""
