"""Finds every output that timing allows, by running the model again with other timings."""
