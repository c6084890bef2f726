SENTENCES = {
    "paste": "Paste a puzzle, then press {keys} on an empty line.",
    "cannot-write": "Standard output cannot be written: {cause}",
}
