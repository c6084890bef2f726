"""Node 24's streams, tick for tick: https://nodejs.org/api/stream.html"""
