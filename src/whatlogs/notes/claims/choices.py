"""A multiple choice, and the letter of its answer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.starts import is_readable
from whatlogs.notes.finding.blocks import Prose, part_of, stripped
from whatlogs.notes.finding.snippets import Snippet

OPTION = re.compile(r"[-*+\s]*(?:\[[ xX]\]\s*)?\(?([A-Fa-f])(?:[.)、．]|\s?[:：])\**\s*(?=\S)")
LETTER = re.compile(
    r"(?:answer|ans|option(?=\s+[A-F]\W+is\s+(?:the\s+)?(?:correct|right))|答案|选择?|ответ|respuesta|resposta|réponse|antwort|정답|답|答え|jawaban|cevap|risposta)"
    r"(?:\s|\*|</?\w+>|[:：为是(`]|is\b|option\b)*((?-i:[A-F]))(?![\w(]|\s(?!is\s)[a-z]{3})(?![,、，\s]+[A-F]\b)",
    re.IGNORECASE | re.ASCII,
)
# Where a question is only its number, the options can only be about the output.
NUMBER_ALONE = re.compile(r"\W*(?:(?:q|question|quiz|第|题目?|问题)\s*\d+\s*题?|\d+)?\W*", re.IGNORECASE)
NUMBERED = re.compile(r"\s*([1-6a-f])[.)、]\s*(\S.*)")
ANSWER_ALONE = re.compile(r"(?:</?\w+>|\W)*(?:answer|答案)(?:</?\w+>|\W)*", re.IGNORECASE)


def options_of(snippet: Snippet) -> dict[str, Span]:
    options: dict[str, Span] = {}
    for block in snippet.after:
        match = OPTION.match(block.line.text) if isinstance(block, Prose) and is_readable(block.line) else None
        if isinstance(block, Prose) and match and match[1].upper() == chr(ord("A") + len(options)):
            options[match[1].upper()] = stripped(part_of(block.line, match.end()))
        elif options:
            break
    return options if len(options) > 1 else {}


def numbered_options(snippet: Snippet) -> range:
    """The offsets of a numbered list whose items are options, as shown by an answer below it that repeats one."""
    lines = [block.line for block in snippet.after if isinstance(block, Prose) and block.line.text.strip()]
    if not (lines and (first := NUMBERED.fullmatch(lines[0].text)) and first[1] == "1"):
        return range(0)
    for index, (title, answer) in enumerate(pairwise(lines)):
        if ANSWER_ALONE.fullmatch(title.text) and (chosen := NUMBERED.fullmatch(answer.text)):
            items = filter(None, (NUMBERED.fullmatch(line.text) for line in lines[:index]))
            is_repeated = any(item[2].split() == chosen[2].split() for item in items)
            return range(lines[0].start, title.start if is_repeated else 0)
    return range(0)


def multiple_choice(snippet: Snippet) -> Iterator[Claim]:
    if not (options := options_of(snippet)):
        return
    lines = [block.line for block in snippet.after if isinstance(block, Prose)]
    question = [*snippet.headings[-1:], *(block.line.text for block in snippet.before[-1:] if isinstance(block, Prose))]
    question += [line.text for line in lines if line.end <= options["A"].start]
    asks = any(map(phrases.ASKS_FOR_OUTPUT.search, question)) or all(map(NUMBER_ALONE.fullmatch, question))
    for line in lines:
        if line.start > options["A"].start and (match := LETTER.search(line.text)) and match[1] in options:
            confidence, letter = Confidence.ANNOUNCED if asks else Confidence.PLACED, part_of(line, *match.span(1))
            yield Claim([options[match[1]]], confidence, is_sentence=True, letter=letter, options=options)
            return
