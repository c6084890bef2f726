"""`EventEmitter`, and Node's own take on event targets and abort signals."""
