SENTENCES = {
    "family.language": "Promises, async functions and timers",
    "family.browser": "The browser's event loop",
    "family.dom": "The page and its events",
    "family.node": "Node's event loop",
    "family.values": "Values: scope, this, objects and conversion",
    "more": "`whatlogs rules NAME` gives an example, and `whatlogs quiz --rule NAME` drills the rule.",
    "example": "Example · {runtime}",
    "clicked": "A person clicks {selectors}.",
    "unknown": "No rule is called {name}. `whatlogs rules` lists them.",
    "unknown/near": "No rule is called {name}. Did you mean: {near}",
}
