"""Workers and worklets: each is an agent with an event loop of its own."""
