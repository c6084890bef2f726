import re
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from string import Formatter

import pytest

from whatlogs.analysis.state import LETTERS
from whatlogs.events import JobKind, Queue, Wait
from whatlogs.model import rules
from whatlogs.model.notices import Code, Notice, Problem
from whatlogs.render import wording
from whatlogs.render.wording import Wording, languages, locale_language, sentences
from whatlogs.runtimes import COMPARED

for module in iter_modules(rules.__path__):
    import_module(f"{rules.__name__}.{module.name}")

RULES = [rule for kind in rules.Rule.__subclasses__() for rule in kind]
CODES = [code for kind in Code.__subclasses__() for code in kind]


def placeholders(language):
    topics = iter_modules(import_module(f"{wording.__name__}.{language}").__path__)
    return {
        (topic.name, key): {field for _, field, _, _ in Formatter().parse(template) if field}
        for topic in topics
        for key, template in sentences(language, topic.name).items()
    }


@pytest.mark.parametrize("language", languages())
def test_every_language_has_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders("en")


@pytest.mark.parametrize("language", languages())
def test_every_rule_has_its_own_sentence(language):
    assert len({Wording(language).rule(rule) for rule in RULES}) == len(RULES)


def test_every_code_has_its_own_sentence():
    assert len(set(CODES)) == len(CODES)
    assert set(CODES) <= set(sentences("en", "notices"))


def test_every_kind_of_job_queue_and_wait_can_be_told():
    keys = {
        *(f"job.{kind}" for kind in JobKind),
        *(f"{prefix}{queue}" for queue in Queue for prefix in ("queue.", "pending.")),
        *(f"{prefix}{wait}" for wait in Wait for prefix in ("waits.", "released.")),
    }
    assert keys <= set(sentences("en", "trace"))
    assert set(LETTERS) == {*Queue, *Wait}
    titles = ["Browser (Chromium)", "Node 24 (CommonJS)", "Node 24 (ES module)", "Node 10"]
    assert list(map(Wording().runtime, COMPARED)) == titles


def test_the_manual_explains_exactly_the_rules():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^### (\S+)\n+[^#\n]", manual, re.MULTILINE)) == sorted(RULES)


def test_the_manual_and_the_trace_say_whose_each_rule_is():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    marks = dict(re.findall(r"^### (\S+)\n\*(.+)\.\*\n[^#\n]", manual, re.MULTILINE))
    for rule in RULES:
        assert Wording().rule(rule).lower().endswith(f"({marks[rule].lower()})"), rule


@pytest.mark.parametrize(("replacement", "advice"), [(";", "Replace ； (U+FF1B) with ;"), ("", "Delete")])
def test_a_wrong_character_is_replaced_or_deleted(replacement, advice):
    notice = Notice(Problem.WRONG_CHARACTER, message="m", character="；", code_point="U+FF1B", replacement=replacement)
    assert advice in Wording().notice(notice)


LOCALES = {
    "Chinese": ({"LANG": "zh_CN.UTF-8"}, "zh"),
    "LC_ALL outranks LANG": ({"LC_ALL": "en_GB", "LANG": "zh_CN"}, "en"),
    "an empty variable is unset": ({"LC_ALL": "", "LC_MESSAGES": "zh_TW"}, "zh"),
    "Windows's name": ({"LANG": "Chinese (Simplified)_China.936"}, "zh"),
    "no translation": ({"LANG": "fr_FR"}, "en"),
}


@pytest.mark.parametrize(("variables", "expected"), LOCALES.values(), ids=LOCALES)
def test_the_locale_picks_the_language(monkeypatch, variables, expected):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert locale_language() == expected
