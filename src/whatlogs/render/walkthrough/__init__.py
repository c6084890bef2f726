"""Puts a whole run into sentences, for any medium."""
