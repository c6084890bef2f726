SENTENCES = {
    "whatlogs": (
        "What does this JavaScript print, and why?\n\n"
        "With no command, whatlogs solves: `whatlogs puzzle.js`, or `whatlogs` and a paste."
    ),
    "whatlogs.version": "Show the version and exit.",
    "whatlogs.install_completion": "Install completion for the current shell.",
    "whatlogs.show_completion": "Show the completion script for the current shell.",
    "option.file": "The puzzle, NOTE.md:42 for a snippet of a note, or - for standard input.",
    "option.runtime": "Where the code runs: {runtimes}.",
    "option.page": "HTML that the script runs in.",
    "option.prelude": "Code that runs first: helpers that the puzzle assumes.",
    "option.fuel": "Allow N times as much work before a cut-off.",
    "option.folder": "The puzzle may load source files from this folder.",
    "option.clicks": "A person clicks this once the page is idle. Repeatable.",
    "option.language": "The language to answer in: {languages}. By default the locale decides.",
    "solve": (
        "Print what a puzzle prints, then walk through the event loop that led to it.\n\n"
        "Example: whatlogs solve --runtime node puzzle.js"
    ),
    "solve.files": "Puzzle files, or NOTE.md:42 for a snippet. With none, or -, standard input or a paste is read.",
    "solve.quiet": "Print only what the puzzle prints.",
    "solve.json": "Print one JSON object per file.",
    "solve.trace": "With --json, add the events of the run.",
    "compare": (
        "Show a puzzle's output in the browsers and versions of Node, and the reason for each difference.\n\n"
        "Example: whatlogs compare puzzle.js"
    ),
    "check": (
        "Check the answers written in puzzle files and study notes.\n\nExample: whatlogs check notes/ --exclude drafts/"
    ),
    "check.paths": "Puzzle files, notes, or folders of them.",
    "check.form": "text, json, github or junit.",
    "check.fix": "Reorder wrong answers, and write the Output: blocks of puzzle files.",
    "check.add_output": "Like --fix, and also add an Output: block to every script that has no answer.",
    "check.diff": "Show what --fix would change, and change nothing.",
    "check.strict": "Also fail on racy and unchecked answers.",
    "check.exclude": "Skip these paths, as .gitignore would.",
    "check.unsafe_fixes": "With --fix or --diff, also change values. The typo may be in the code.",
    "check.interactive": "Like --fix, and ask about each value.",
    "check.runtime": "The runtime of snippets that name none: {runtimes}.",
    "check.prelude": "A script to run before every snippet.",
    "check.baseline": "Do not fail on the known mistakes in this file.",
    "check.update_baseline": "Write the mistakes found now to the baseline.",
    "check.verbose": "List what was not checked, and why.",
    "why": (
        "Explain why a line prints what it does, or why it comes before another.\n\n"
        "Example: whatlogs why puzzle.js \"script end\" '#5'"
    ),
    "why.first": "A printed line: its text, #3 for its position, or error for the uncaught error.",
    "why.second": "Another one, to explain the order of the two.",
    "step": ("Step through a puzzle on a full screen, forwards and back.\n\nExample: whatlogs step puzzle.js"),
    "quiz": (
        "Ask what puzzles print, and show where a guess goes wrong.\n\n"
        "Example: whatlogs quiz --topic promises --level medium"
    ),
    "quiz.path": "Your own puzzle, note or folder. By default, the bundled ones.",
    "quiz.generate": "Make up new puzzles.",
    "quiz.topic": "Such as promises or node. Under PATH, a subfolder.",
    "quiz.level": "{levels}.",
    "quiz.count": "How many puzzles to ask.",
    "quiz.seed": "Repeats an earlier quiz.",
    "export": (
        "Save a puzzle as a page to step through (.html), a study note (.md) or a trace for Perfetto (.json).\n\n"
        "Example: whatlogs export puzzle.js -o puzzle.html"
    ),
    "export.files": "The puzzle, NOTE.md:42 or -. Several make one worksheet with its key.",
    "export.output": "The file to write: .html, .md or .json.",
    "export.force": "Replace OUT even if it is not an export, or has been edited.",
    "solve.brief": "Print the output and a summary to say aloud, with no trace.",
    "why.json": "Print one JSON object.",
    "quiz.rule": "Drill one rule. `whatlogs rules` lists them.",
    "rules": "List the rules, or explain one with a small example.\n\nExample: whatlogs rules await-suspends",
    "rules.name": "A rule's name. With none, all are listed.",
    "option.help": "Show this message and exit.",
    "heading.usage": "Usage: ",
    "heading.arguments": "Arguments",
    "heading.options": "Options",
    "heading.commands": "Commands",
    "heading.default": "[default: {{}}]",
    "heading.required": "[required]",
}
