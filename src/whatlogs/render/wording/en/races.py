SENTENCES = {
    "rivals": "A race: here {winner} gets ahead of {loser}. It depends on {cause}.",
    "unnamed": "A race. It depends on {cause}.",
    "random": "Another example, with other values from Math.random().",
    "and": ", and on ",
    "variation.millisecond-boundary": "whether the clock ticks over to the next millisecond at that moment",
    "variation.first-output": "how long the first output takes, since it has to set up stdout",
    "variation.pool-job": "how long the thread pool takes",
    "variation.timer-lateness": "whether a timer fires a millisecond or two late",
    "variation.frame": "when the display's next frame falls",
    "variation.idle": "when the browser finds idle time",
    "variation.network": "how long the network takes",
    "variation.parser": "whether the HTML parser pauses between its steps",
}
