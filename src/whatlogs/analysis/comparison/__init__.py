"""Compares runtimes: it merges those that agree, and finds the reason for each difference."""
