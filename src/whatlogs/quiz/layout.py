"""JavaScript text, laid out as a person would write it."""

import re
from textwrap import indent

Statements = list[str]  # each may span lines

SHORT_LINE = 64
ONE_EXPRESSION = re.compile(r"(?:return (?P<value>[^{\n].*)|(?P<log>console\.log\(.*\)));")


def nested(lines: list[str]) -> str:
    return indent("\n".join(lines), "  ")


def block(head: str, body: Statements) -> str:
    return f"{head} {{\n{nested(body)}\n}}".lstrip()


def arrow(body: Statements, parameters: str = "") -> str:
    if match := ONE_EXPRESSION.fullmatch("\n".join(body)):
        return f"({parameters}) => {match['value'] or match['log']}"
    return block(f"({parameters}) =>", body)


def listed(items: list[str]) -> str:
    """What goes between the brackets of an array or a call."""
    line = ", ".join(items)
    return line if len(line) <= SHORT_LINE and "\n" not in line else f"\n{nested([f'{item},' for item in items])}\n"


def chain(head: str, calls: list[str]) -> str:
    """A statement such as `head.then(...).catch(...);`, with a line for each call unless there is only one."""
    if len(calls) == 1:
        return f"{head}{calls[0]};"
    return f"{head}\n{nested(calls)};"


def try_statement(attempt: Statements, handler: Statements, cleanup: Statements) -> str:
    clauses = {"try": attempt, "catch (error)": handler, "finally": cleanup}
    return " ".join(block(head, body) for head, body in clauses.items() if body)


def program(paragraphs: list[Statements]) -> str:
    """Joins paragraphs of code, with a blank line around each that has several lines."""
    texts = ["\n".join(paragraph) for paragraph in paragraphs if paragraph]
    spaced = "\n".join(f"\n{text}\n" if "\n" in text else text for text in texts)
    return re.sub(r"\n{3,}", "\n\n", spaced).strip() + "\n"
