"""Results and events, turned into what people and programs read."""
