"""What the events of a run mean, as typed findings with spans. It holds no sentences."""
