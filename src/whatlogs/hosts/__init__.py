"""The hosts: what a browser or Node puts around the engine, namely an event loop and its APIs."""
