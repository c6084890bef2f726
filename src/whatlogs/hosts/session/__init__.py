"""Runs cells one after another in one realm, as at a console, and records what the last one does."""
