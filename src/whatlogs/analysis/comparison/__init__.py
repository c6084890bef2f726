"""Several runtimes' solutions: those that agree merged, and the reason for each difference."""
