"""The seams around what is not pure Python: parsers, regular expressions, URLs, hashing, threads and processes.

Each module here offers one of them. It takes it from `installed`, which uses the compiled libraries, or under Pyodide
from `browser`, which asks the playground's worker.
"""

import sys

IN_BROWSER = sys.platform == "emscripten"
