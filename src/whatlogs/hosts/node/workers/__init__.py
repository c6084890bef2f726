"""`Worker` of `worker_threads`: each is an agent with an event loop of its own."""
