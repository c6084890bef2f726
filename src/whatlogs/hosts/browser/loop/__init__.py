"""When things run: the event loop, its task queues, and the timing of timers, frames and responses."""
