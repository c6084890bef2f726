"""Finds the blocks of a note that are code, and the text that belongs to each."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import PurePath

from whatlogs.frontend.bindings import PRINTERS
from whatlogs.frontend.named_files import file_in_label, file_in_options
from whatlogs.model.source import Source, Span, Surroundings
from whatlogs.notes import phrases
from whatlogs.notes.finding.asciidoc import asciidoc_blocks
from whatlogs.notes.finding.blocks import (
    EXTENSION_OF_LANGUAGE,
    JAVASCRIPT_LANGUAGES,
    Block,
    Fence,
    Heading,
    Prose,
    line_spans,
    trimmed,
)
from whatlogs.notes.finding.fence_labels import says_module
from whatlogs.notes.finding.markdown import markdown_blocks
from whatlogs.notes.finding.prompts import session_code
from whatlogs.notes.finding.scanning import STATEMENT, looks_like_code, pieces, without_comments
from whatlogs.notes.finding.snippets import ASCIIDOC_EXTENSIONS, MARKDOWN_EXTENSIONS, PUZZLE_EXTENSIONS, Note, Snippet
from whatlogs.notes.finding.unfenced import unfenced_blocks

# People tag JavaScript with whatever colours it nicely.
BORROWED_LANGUAGES = frozenset(
    {"", "text", "txt", "plain", "plaintext", "java", "react", "arduino", "scss", "livescript"}
)
DIRECTIVE = re.compile(r"(?:<!--|\{/\*)\s*whatlogs:(.*)(?:-->|\*/\})|//\s*whatlogs:(.*)")
CONTINUES = {"continues": True, "standalone": False}
EXPORTED_PAGE = '\n<meta name="generator" content="whatlogs-export:'  # it only shows a puzzle
FENCES_IN_VIEW = 8
INLINE_SCRIPT = re.compile(r"<script\b[^<>]*>\s*[^<\s]")
CODE_MARK = re.compile(r"[;=]|\w[.(]\S|[({]\s*$|^\s*[)}]|/\*|\*/", re.MULTILINE)
VALUE_BESIDE_CODE = re.compile(r"""\S[ \t]*(?<!:)//[ \t]*(?:=> )?(?:[-\d'"\[{]|true|false|null|undefined|NaN)""")
USE_OF_A_NAME = re.compile(r"\s*\w+\s*[(=.]")


def find_snippets(
    text: str, path: str, *, prelude: str = "", runtimes: Iterable[str] = (), root: str | None = None, fuel: float = 1
) -> list[Snippet]:
    """The snippets of a file that are to be checked.

    `runtimes` are the names of those for code that names none. Snippets may load the source files under `root`.
    """
    extension, folder = PurePath(path).suffix.lower(), str(PurePath(path).parent)
    is_note = extension not in PUZZLE_EXTENSIONS
    name = "<snippet>" if is_note else PurePath(path).name
    place = Surroundings(folder, root, name=name, is_checked=True, is_excerpt=is_note)
    source, note = Source(_blanked(text), path), Note(prelude, place, fuel)
    if extension in PUZZLE_EXTENSIONS:
        if EXPORTED_PAGE not in text and (lines := trimmed(line_spans(source))):
            note.add(Snippet(note, lines, extension, is_file=True))
    elif extension in ASCIIDOC_EXTENSIONS:
        _Collector(note).collect(asciidoc_blocks(source))
    elif extension in MARKDOWN_EXTENSIONS or any(line.startswith("```") for line in source.lines):
        _Collector(note).collect(markdown_blocks(source))
    else:
        _Collector(note, may_be_glued=True).collect(unfenced_blocks(line_spans(source)))
    names = ",".join(runtimes)
    for snippet in note.snippets:
        if names and not _names_its_runtime(snippet):
            snippet.directives.append(f"runtime={names}")
    return [snippet for snippet in note.snippets if "ignore" not in snippet.directives]


def _blanked(text: str) -> str:
    """The text with spaces for no-break spaces, and for `*!*` and `*/!*`, which highlight code on some sites."""
    if "*!*" in text and "*/!*" in text:
        text = "\n".join(map(_without_highlights, text.split("\n")))
    return text.replace("\xa0", " ")


def _without_highlights(line: str) -> str:
    """The blanks go after the line's code, since a mark may stand inside a string. A comment keeps its place."""
    code, opener, comment = line.partition(" //")
    code = code.replace("*/!*", "").replace("*!*", "").ljust(len(code))
    return code + opener + comment.replace("*/!*", " " * 4).replace("*!*", " " * 3)


def _names_its_runtime(snippet: Snippet) -> bool:
    has_directive = any(directive.startswith("runtime=") for directive in snippet.directives)
    return has_directive or snippet.is_module or snippet.extension not in (".js", ".ts") or "@runtime" in snippet.code


class _Collector:
    """Adds the snippets among some blocks to a note, and gives each the text around it."""

    def __init__(self, note: Note, *, may_be_glued: bool = False) -> None:
        self._note = note
        self._may_be_glued = may_be_glued
        self._headings: dict[int, str] = {}
        self._section = 0
        self._directives: list[str] = []
        self._current: Snippet | None = None
        self._since: list[Block] = []

    def collect(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            if isinstance(block, Heading) and not self._introduces_the_answer(block):
                outer = {level: text for level, text in self._headings.items() if level < block.level}
                self._headings = outer | {block.level: block.line.text}
                self._current, self._since, self._section = None, [], self._section + 1
            elif isinstance(block, Fence) and (snippet := self._snippet_in(block)):
                self._add(snippet)
            elif isinstance(block, Prose) and (directive := DIRECTIVE.fullmatch(block.line.text.strip())):
                self._directives += (directive[1] or directive[2] or "").split()
                if "ignore-file" in self._directives:
                    self._note.snippets.clear()
                    return
            else:
                self._since.append(Prose(block.line) if isinstance(block, Heading) else block)

    def _introduces_the_answer(self, heading: Heading) -> bool:
        text = heading.line.text.replace("=", "#", heading.level if heading.line.text.startswith("=") else 0)
        if not self._current or not phrases.ANSWER_HEADING.search(text):
            return bool(self._current and phrases.RUNTIME_TITLE.fullmatch(text))
        is_subheading = all(level < heading.level for level in self._headings)
        return is_subheading or phrases.BARE_HEADING.fullmatch(re.split("[:：]", text)[0]) is not None

    @property
    def _lead(self) -> str:
        """The line of prose just above the block that is being read."""
        return self._since[-1].line.text if self._since and isinstance(self._since[-1], Prose) else ""

    def _snippet_in(self, fence: Fence) -> Snippet | None:
        text, language = fence.text, fence.language
        if text.lstrip().startswith("<") and INLINE_SCRIPT.search(text) and language != "vue":
            return Snippet(self._note, trimmed(fence.lines), ".html", info=fence.info)
        if language not in JAVASCRIPT_LANGUAGES and language not in BORROWED_LANGUAGES:
            return None
        lines = trimmed(fence.lines)
        if session := session_code([line.text for line in lines]):
            return Snippet(self._note, lines, ".js", info=fence.info, session=session)
        split = _start_of_tail(fence)
        if not (lines := trimmed(fence.lines[:split])):
            return None
        tail = [line for line in fence.lines[split:] if line.text.strip() not in phrases.COPY_BUTTONS]
        snippet = Snippet(self._note, lines, EXTENSION_OF_LANGUAGE.get(language, ".js"), tail=tail, info=fence.info)
        may_be_code = language in JAVASCRIPT_LANGUAGES or (
            not language and VALUE_BESIDE_CODE.search(text) is not None and snippet.bindings.parses
        )
        is_code = looks_like_code(text) or (may_be_code and not self._is_output(snippet))
        return snippet if is_code else None

    def _is_output(self, snippet: Snippet) -> bool:
        """Whether a fence that is tagged as JavaScript, but has no sure sign of code, holds output or other data."""
        if not snippet.bare_code.strip():
            return True
        bindings, has_remarks = snippet.bindings, any(comment.code_line for comment in snippet.comments)
        could_be_printed = self._current is not None and not self._current.bindings.used.isdisjoint(PRINTERS)
        if any(line.rstrip().endswith(";") for line in snippet.bare_code.split("\n")):
            # A formatter adds semicolons to output that is tagged as code.
            is_labelled = could_be_printed and phrases.OUTPUT_LABEL.fullmatch(self._lead) is not None
            return is_labelled and not (has_remarks or bindings.declared or bindings.called)
        if bindings.is_only_data:  # `total // 3` is code, but `timer // after a second` is output
            declared = (other.bindings.declared for other in self._note.snippets[-FENCES_IN_VIEW:])
            is_code = any(bindings.used & names for names in declared) if bindings.used else not could_be_printed
            return not (has_remarks and is_code)
        if bindings.declared or bindings.imported:
            return False
        acts = bindings.changed or bindings.called
        follows_a_cue = could_be_printed and (not self._since or phrases.CUE.search(self._lead) is not None)
        if bindings.parses:
            return follows_a_cue and not snippet.comments and not acts
        return not (snippet.comments and acts) and (follows_a_cue or not has_remarks)

    def _add(self, snippet: Snippet) -> None:
        snippet.headings, snippet.section, snippet.before = list(self._headings.values()), self._section, self._since
        snippet.directives = [word for word in self._directives if word not in CONTINUES]
        snippet.continues = next((CONTINUES[word] for word in self._directives if word in CONTINUES), None)
        snippet.may_be_glued = self._may_be_glued
        snippet.title = file_in_options(snippet.info) or file_in_label(self._lead)
        if not snippet.is_page and says_module(snippet.info, self._lead, snippet.code):
            snippet.is_module, snippet.extension = True, ".mjs" if snippet.extension == ".js" else snippet.extension
        fence = next((block for block in reversed(self._since) if isinstance(block, Fence)), None)
        if fence and not snippet.is_page and fence.language in ("html", "xml") and "<" in fence.text:
            snippet.page = fence.text
        self._note.add(snippet)
        self._current, self._since, self._directives = snippet, snippet.after, []


def _start_of_tail(fence: Fence) -> int:
    """The first line, outside all brackets, that is an answer's label or other plain text."""
    text, number, seen_code = fence.text, 0, False
    at_top_level = True
    labels: list[int] = []
    plain_text = len(fence.lines)
    for piece in pieces(text):
        if at_top_level and piece.kind not in ("newline", "comment"):
            line = fence.lines[number].text
            is_text = seen_code and _is_plain_text(line, opens_with_foreign=piece.kind == "foreign")
            if is_text and not _shows_a_variable(fence, number):
                plain_text = number
                break
            seen_code = True
        elif at_top_level and seen_code and _is_label_comment(fence.lines, number):
            labels.append(number)
        at_top_level = piece.kind == "newline" and piece.depth == 0
        number += text.count("\n", piece.start, piece.end)
    # Reading the rest of the fence once for each label would be quadratic.
    first = bisect_left(labels, True, key=lambda label: _has_no_code(fence.lines[label + 1 :]))
    return labels[first] if first < len(labels) else plain_text


def _shows_a_variable(fence: Fence, number: int) -> bool:
    """Whether a line such as `result` is code, with its value in a comment below."""
    name, *below = (line.text.strip() for line in fence.lines[number : number + 2])
    return name.isidentifier() and f"{name} =" in fence.text and "".join(below).startswith("//")


def _is_label_comment(lines: list[Span], number: int) -> bool:
    """Whether the line is a comment such as `// Output:` that is followed by bare text, not by more comments."""
    label = lines[number].text.lstrip()
    if not label.startswith("//") or not phrases.BARE_LABEL.fullmatch(label.lstrip("/")):
        return False
    following = (lines[later].text.strip() for later in range(number + 1, len(lines)))
    first = next(filter(None, following), None)
    return first is not None and not first.startswith("//")


def _has_no_code(lines: list[Span]) -> bool:
    return not CODE_MARK.search(without_comments("\n".join(line.text for line in lines if line.text.strip())))


def _is_plain_text(line: str, *, opens_with_foreign: bool) -> bool:
    is_text = opens_with_foreign or phrases.BARE_LABEL.match(line) or line.strip() in phrases.COPY_BUTTONS
    return bool(is_text) and not STATEMENT.match(line) and not USE_OF_A_NAME.match(line)
