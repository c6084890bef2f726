"""`EventEmitter`, and Node's versions of event targets and abort signals."""
