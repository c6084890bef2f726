"""Run inside Pyodide by compile.js, with the built engine in /engine."""

import ast
import marshal
import sys
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGES, STANDARD_LIBRARY = "/engine/whatlogs.zip", "/engine/vendor/python_stdlib.zip"
HEADER = MAGIC_NUMBER + bytes(12)  # with no source to compare it with, bytecode needs no date
# Bytecode is larger than source. Leaving out what nothing imports from these parts of the standard library makes room.
SPARE = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb cProfile cmd compileall configparser dbm doctest email fileinput
    ftplib http imaplib logging mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools plistlib
    poplib profile pstats pyclbr pydoc shelve smtplib socketserver sqlite3 statistics symtable tabnanny tarfile timeit
    trace tracemalloc unittest wave wsgiref xml xmlrpc zipapp zoneinfo
"""
CODECS = ("encodings/cp", "encodings/mac_", "encodings/iso", "encodings/koi")


def read(path: str) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(path: str, members: dict[str, bytes], compiled: set[str]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in members.items():
            if name.endswith(".py") and name in compiled:
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = f"{name}c", HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


def import_standard_modules(source: bytes) -> None:
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
            name = getattr(node, "module", None) or node.names[0].name
            if name.partition(".")[0] in sys.stdlib_module_names:
                with suppress(ImportError):  # Pyodide lacks a few
                    exec(ast.unparse(node), {})


def is_spare(name: str) -> bool:
    return name.partition("/")[0].removesuffix(".py") in SPARE.split() or name.startswith(CODECS)


def main() -> None:
    packages, library = read(PACKAGES), read(STANDARD_LIBRARY)
    for name, source in packages.items():
        if name.endswith(".py"):
            import_standard_modules(source)
    used = {str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in list(sys.modules.values())}
    write(PACKAGES, packages, set(packages))
    write(STANDARD_LIBRARY, {name: data for name, data in library.items() if name in used or not is_spare(name)}, used)


main()
