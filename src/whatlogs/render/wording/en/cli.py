SENTENCES = {
    "paste": "Paste a puzzle, then press {keys} on an empty line.",
}
