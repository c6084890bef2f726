"""A puzzle as a file to keep or share: a web page, a Markdown note or a trace."""
