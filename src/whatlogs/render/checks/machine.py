"""The formats for programs: JSON, GitHub's workflow commands, and JUnit XML."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

from whatlogs.model.verdicts import Status, Verdict
from whatlogs.render.checks.sentences import comparison, counts, fails, headline, reason, shown_path, summary, warns
from whatlogs.render.text import safe_json, visible
from whatlogs.render.wording import Wording


def json_report(verdicts: list[Verdict], words: Wording, strict: bool) -> str:
    fields = ("line", "end_line", "claim_line", "status", "runtime", "claimed", "actual")
    results = [
        {
            "path": shown_path(each.path),
            **{name: getattr(each, name) for name in fields},
            "reason": reason(each, words),
            "known": each.is_known,
            "fix": each.fix,
        }
        for each in verdicts
    ]
    return safe_json({"results": results, "summary": counts(verdicts)}) + "\n"


def github_report(verdicts: list[Verdict], words: Wording, strict: bool) -> str:
    """Workflow commands, then a summary. GitHub shows only ten of each level as annotations, and in its log only the
    message, so that names the place too.

    https://docs.github.com/actions/reference/workflow-commands-for-github-actions
    """
    lines = []
    for verdict in verdicts:
        if fails(verdict, strict=strict) or warns(verdict):
            level = "error" if fails(verdict, strict=strict) else "warning"
            path, line = _path_in_repository(verdict.path), verdict.claim_line or verdict.line
            message = "\n".join([f"{path}:{line}: {headline(verdict, words)}", *comparison(verdict, words)])
            file, message = _percent_encoded(path, "%\r\n:,"), _percent_encoded(message, "%\r\n")
            lines.append(f"::{level} file={file},line={line},title=whatlogs::{message}")
    return "\n".join([*lines, words("check.totals", summary=summary(verdicts, words)), ""])


def _path_in_repository(path: str) -> str:
    """The path relative to the root of the file's repository, or else to the working folder."""
    file = Path(path).parent.resolve() / Path(path).name
    root = next((folder for folder in file.parents if os.path.exists(folder / ".git")), Path.cwd())
    return shown_path((file.relative_to(root) if file.is_relative_to(root) else Path(path)).as_posix())


def _percent_encoded(text: str, characters: str) -> str:
    return "".join(f"%{ord(each):02X}" if each in characters else each for each in visible(text))


def junit_report(verdicts: list[Verdict], words: Wording, strict: bool) -> str:
    root = ElementTree.Element("testsuites", name="whatlogs")
    claims = [verdict for verdict in verdicts if verdict.status is not Status.UNCLAIMED]
    for path, group in groupby(claims, key=lambda verdict: _xml_text(shown_path(verdict.path))):
        suite = ElementTree.SubElement(root, "testsuite", name=path)
        seen: Counter[str] = Counter()
        for verdict in group:
            line = str(verdict.claim_line or verdict.line)
            seen[line] += 1  # readers merge cases of the same name
            name = f"{path}:{line}" + (f" ({seen[line]})" if seen[line] > 1 else "")
            case = ElementTree.SubElement(suite, "testcase", name=name, classname=path, file=path, line=line)
            if fails(verdict, strict=strict) or verdict.is_known or verdict.status is Status.UNCHECKED:
                tag = "failure" if fails(verdict, strict=strict) else "skipped"
                detail = ElementTree.SubElement(case, tag, message=_xml_text(headline(verdict, words)))
                detail.text = _xml_text("\n".join(comparison(verdict, words)))
    for element in (root, *root):
        totals = {"tests": "testcase", "failures": "failure", "skipped": "skipped"}
        element.attrib |= {name: str(len(element.findall(f".//{tag}"))) for name, tag in totals.items()}
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _xml_text(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "\ufffd", visible(text))


FORMATS: dict[str, Callable[[list[Verdict], Wording, bool], str]] = {
    "json": json_report,
    "github": github_report,
    "junit": junit_report,
}
