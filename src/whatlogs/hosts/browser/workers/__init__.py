"""Workers and worklets: each is an agent with an event loop of its own."""

# Each name's place: see `hosts.catalogue`.
GLOBALS: dict[str, str] = {}
