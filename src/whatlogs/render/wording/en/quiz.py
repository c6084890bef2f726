SENTENCES = {
    "welcome": (
        "Type the printed lines in order, separated by spaces, commas or arrows. If it ends in an error, you may"
        " name that last, such as TypeError. Type skip to see the answer, or quit to stop."
    ),
    "title": "Puzzle {number}",
    "level.warm-up": "warm-up",
    "level.easy": "easy",
    "level.medium": "medium",
    "level.hard": "hard",
    "level.brutal": "brutal",
    "click": "Once the page is idle, a person clicks {selector}",
    "ask": "What does it print?",
    "go-on": "Go on, one line at a time. An empty line ends your answer.",
    "next": "Press Enter to go on. ",
    "skip": "skip",
    "quit": "quit",
    "quoted": '"{text}"',
    "right": "Right.",
    "right-if-stalled": "Possible, so it counts, but only a stalling machine prints that order.",
    "too-early": "Printed line {number} is {expected}, not {guessed}.",
    "left-out": "You left out printed line {number}, {expected}, which comes before {guessed}.",
    "stops-short": "Right so far, but there is more: printed line {number} is {expected}.",
    "never-printed": "{guessed} is not printed. Printed line {number} is {expected}.",
    "never-printed/at-end": "{guessed} is not printed. The output ends before it.",
    "one-too-many": "{guessed} is not printed again. Printed line {number} is {expected}.",
    "one-too-many/at-end": "{guessed} is not printed again. The output ends before it.",
    "wrong-error/at-end": "The printed lines are right, but the error is not {guessed}.",
    "right-elsewhere": "Your answer is right in another runtime: {runtimes}.",
    "comma": ", ",
    "how": "This is how {expected} comes to be printed.",
    "output": "Output: ",
    "race": "This is a race, and any of its {count} orders counts.",
    "file": "To watch it run: whatlogs step {path}",
    "no-more": "There are no more puzzles to ask.",
    "score": "Score: {right} of {answered}",
    "score/skipped": "Score: {right} of {answered}, and {skipped} skipped",
    "seed": "To get the same puzzles again, add --seed {seed}",
    "revisit": "Rules to revisit",
    "nothing": (
        "{path}: no puzzle here fits. A quiz asks puzzle files and the snippets of notes that match the options, have"
        " a certain answer and print from 1 to {most} lines. Very long files are passed over."
        " whatlogs solve shows why a file has no certain answer."
    ),
    "nothing/library": "No bundled puzzle fits these options. Leave one out, or try --generate.",
    "nothing/generated": "The generator makes no puzzle that fits these options. Try without --generate.",
    "unknown-topic": 'There is no topic "{topic}". The topics are: {topics}',
    "unknown-topic/none": 'There is no topic "{topic}". Topics are subfolders that hold puzzles, and there are none.',
}
