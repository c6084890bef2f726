"""Turns a session at a console, with `> ` before each input, into code whose comments give the results."""

from __future__ import annotations

import re

from whatlogs.frontend.bindings import bindings_of

INPUT = re.compile(r"\s*(?:>|\.{3,}|\|)(?: |$)")
RESULT = re.compile(r"\s*(?:<[·.]? )?")
DECLARATION = re.compile(r"\s*(?:var|let|const|function|class|async function|for|while|if)\b")


def session_code(lines: list[str]) -> str | None:
    """The code, or None if the lines are no session. Text keeps its line, and its distance from the line's end."""
    if not lines or not lines[0].lstrip().startswith("> ") or all(map(INPUT.match, filter(str.strip, lines))):
        return None
    code: list[str] = []
    start = 0  # of the latest input
    for index, line in enumerate(lines):
        is_followed = index + 1 < len(lines) and lines[index + 1].strip() and not INPUT.match(lines[index + 1])
        if prompt := INPUT.match(line):
            start = index if ">" in prompt[0] else start
            code.append(line[prompt.end() :])
            continue
        result = RESULT.sub("", line, count=1)
        is_first = not code[-1].startswith("// ")
        is_a_remark = not code[-1] or result.startswith(("# ", "//"))  # a result follows its input with no gap
        # The console shows `undefined` after a declaration, and after whatever an input prints.
        is_echo = result.strip() == "undefined" and not is_followed and (not is_first or DECLARATION.match(code[start]))
        code.append("" if is_echo or is_a_remark or not result else f"// {'=> ' * is_first}{result}")
    joined = "\n".join(code)
    bindings = bindings_of(joined)
    # A paste of output may have the same mark, before objects that can be unfolded.
    return joined if bindings.parses and not bindings.is_only_data else None
