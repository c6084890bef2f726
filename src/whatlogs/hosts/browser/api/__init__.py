"""What a puzzle can call in a browser, apart from the DOM."""
