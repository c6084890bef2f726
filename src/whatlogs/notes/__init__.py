"""Checking study notes: find the snippets, read their claims, judge them, and fix those that are wrong."""
