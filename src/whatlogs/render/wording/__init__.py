"""Every sentence that users read.

A language is a folder, and a topic is a module in each folder whose `SENTENCES` maps keys to `str.format` templates.
A key that ends in `/one` is the singular of the key before the slash.
"""

from __future__ import annotations

import os
import sys

from whatlogs.model.lazy import load
from whatlogs.model.notices import Notice
from whatlogs.model.profile import Family, Runtime
from whatlogs.model.rules import Rule
from whatlogs.render.places import LineInFile

if sys.platform == "win32":
    import locale

DEFAULT_LANGUAGE = "en"


def languages() -> list[str]:
    return [DEFAULT_LANGUAGE, "zh"]


def sentences(language: str, topic: str) -> dict[str, str]:
    table: dict[str, str] = load(f"render.wording.{language}.{topic}.SENTENCES")
    return table


def locale_language() -> str:
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG", "LC_CTYPE")]
    if sys.platform == "win32":  # it has no such variables
        names.append(locale.setlocale(locale.LC_CTYPE))
    name = next(filter(None, names), "").lower()
    spoken = (each for each in languages() if name.startswith(load(f"render.wording.{each}.LOCALE_PREFIXES")))
    return next(spoken, DEFAULT_LANGUAGE)


class Wording:
    def __init__(self, language: str = DEFAULT_LANGUAGE) -> None:
        if language not in languages():
            raise ValueError(f"{language!r} is not one of {', '.join(map(repr, languages()))}")
        self.language = language

    def __call__(self, name: str, /, **details: object) -> str:
        """The sentence called `topic.key`. A `count` of 1 picks its singular."""
        topic, _, key = name.partition(".")
        table = sentences(self.language, topic)
        if details.get("count") == 1 and f"{key}/one" in table:
            key += "/one"
        template = table[key]
        for field, line in list(details.items()):
            if isinstance(line, LineInFile):
                details[f"{field}_file"] = line.file
                plain = self("trace.number", line=f"{{{field}}}")
                template = template.replace(
                    plain, self("trace.number/in-file", line=f"{{{field}}}", file=f"{{{field}_file}}")
                )
        return template.format_map(details)

    def notice(self, notice: Notice) -> str:
        variant = "/delete" if notice.details.get("replacement") == "" else ""
        return self(f"notices.{notice.code}{variant}", **notice.details)

    def runtime(self, runtime: Runtime) -> str:
        """The runtime's full name, such as "Node 24 (CommonJS)"."""
        title = runtime.profile.title
        if runtime.profile.family is Family.NODE and runtime.profile.has_modules:
            return self("answer.module" if runtime.is_module else "answer.commonjs", title=title)
        return self("answer.browser", title=title) if runtime.is_browser else title

    def rule(self, rule: Rule) -> str:
        """The rule's sentence and origin. Those of `model.rules.node` are in the topic `node_rules`, and so on."""
        text = self(f"{type(rule).__module__.rpartition('.')[2]}_rules.{rule}")
        return self(f"trace.origin.{rule.origin}", rule=text)
