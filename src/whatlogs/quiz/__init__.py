"""Puzzles to ask a learner."""
