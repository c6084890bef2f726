"""The seams on an ordinary Python, with compiled libraries, threads and processes."""
