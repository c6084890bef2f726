"""What comes along when people copy a puzzle from a page. Debris is blanked out, so line numbers stay as pasted."""

from __future__ import annotations

import re
from itertools import pairwise, takewhile

from whatlogs.model.notices import EARLY_ERRORS, Problem, Refusal, Remark
from whatlogs.model.results import Solution
from whatlogs.model.source import Source

PROGRAM_EXTENSIONS = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".jsx", ".tsx", ".vue", ".html", ".htm")
FENCE = r"(?ms)^[^\S\n]*(?P<mark>`{3,}|~{3,})[^`\n]*\n(?P<code>.*?)(?:^[^\S\n]*(?P=mark)[`~]*[^\S\n]*$|\Z)"
CODE_SIGN = r"\w\s*\(|=>|\b(?:const|let|var)\s"
LINE_NUMBER = r"\s*(\d+)(?:[.|│:]|\s|$)"
LANGUAGE_LABEL = r"(?i:javascript|typescript|jsx?|ts|html)"
BUTTONS = r"(?:\s*(?:体验AI代码助手|代码解读|复制代码|Copy [Cc]ode\b|CopyEdit))+"
COPY_LABEL = rf"\A\s*+(?:(?:{LANGUAGE_LABEL}|[a-z]+(?= ?[体代复])))?{BUTTONS}|(?<=[;)}}])复制代码\s*\Z"
CHOICE = r"\s*+(?:[-*] +)?[(（]?([A-F])(?:[)）、．：]|[.:](?=\s|\d))\s*(\S.*)"
STATEMENT_LIKE = r"\s*[A-F][.:].*(?:\w\s*\(|[;=]|\+\+|--)"  # `A: f()` is a label, and `A. f()` a call
MOST_DIGITS = 9  # `int` is slow on thousands of them, or refuses
NOT_JAVASCRIPT = (*EARLY_ERRORS, Problem.CANNOT_PARSE, Problem.MISSING_TOKEN)


def is_paste(source: Source) -> bool:
    """A program file means what it says, debris and all, as it would to the real runtime."""
    return not source.path.lower().endswith(PROGRAM_EXTENSIONS)


def unwrapped(source: Source) -> Source:
    """The code inside a Markdown fence. Markup with bare code after it, fenced or not, becomes one page."""
    text = source.text
    if is_paste(source):
        text = "\n".join(source.lines[: _choices_start(source.lines)])
        if "复制代码" in text or "Copy" in text:
            text = re.sub(COPY_LABEL, lambda label: "\n" * label[0].count("\n"), text)
    is_fenced = text.lstrip().startswith(("```", "~~~"))
    if is_fenced or (is_paste(source) and re.search(r"(?m)^\s*```[a-z]+\s*$", text)):
        text = _inside_fences(text)
    if (is_fenced or is_paste(source)) and text.lstrip().startswith("<") and "<script" not in text:
        text = _with_script_tags(text)
    return source if text == source.text else Source(text, source.path)


def choices(source: Source) -> dict[str, str]:
    """The text of each choice by its letter, if a paste ends in a multiple choice."""
    lines = source.lines[_choices_start(source.lines) :] if is_paste(source) else []
    return {match[1]: match[2].strip() for line in lines if (match := re.match(CHOICE, line))}


def _choices_start(lines: list[str]) -> int:
    """Where the choices begin, or the number of lines. Only plain text, such as the answer, may follow them."""
    starts = [
        index for index, line in enumerate(lines) if line.lstrip(" \t-*(（")[:1] == "A" and re.match(CHOICE, line)
    ]
    if not starts:
        return len(lines)
    rest = [line for line in lines[starts[-1] :] if line.strip()]
    listed = list(takewhile(lambda line: re.match(CHOICE, line), rest))
    letters = "".join(re.findall(CHOICE, line)[0][0] for line in listed)
    text = "\n".join(rest)
    closes_code = "*/" in text or text.count("`") % 2 or text.count("}") > text.count("{")
    is_code = closes_code or any(re.match(STATEMENT_LIKE, line) for line in listed)
    is_list = len(letters) > 1 and "ABCDEF".startswith(letters) and all(map(_is_plain_text, rest[len(listed) :]))
    return starts[-1] if is_list and not is_code else len(lines)


def _inside_fences(text: str) -> str:
    fences = list(re.finditer(FENCE, text))
    markup = [fence for fence in fences if fence["code"].lstrip().startswith("<")]
    programs = [fence for fence in fences if fence not in markup and re.search(CODE_SIGN, fence["code"])]
    if len(programs) > 1 or len(markup) > 1:
        raise Refusal(Problem.SEVERAL_SNIPPETS, count=max(len(programs), len(markup)))
    kept, end = "", 0
    for fence in (each for each in fences if each in markup + programs or len(fences) == 1):
        kept += "\n" * text.count("\n", end, fence.start("code")) + fence["code"]
        end = fence.end("code")
    return kept if end else text


def _with_script_tags(text: str) -> str:
    lines = text.split("\n")
    is_markup = [line.lstrip().startswith("<") and line.rstrip().endswith(">") for line in lines]
    last = max((index for index, markup in enumerate(is_markup) if markup), default=len(lines))
    code = "\n".join(lines[last + 1 :]).rstrip()
    return "\n".join(lines[: last + 1]) + f"<script>\n{code}\n</script>" if re.search(CODE_SIGN, code) else text


def may_have_debris(solution: Solution) -> bool:
    """Debris shows as code that does not parse, or as a name that is not defined."""
    undefined = any(remark.code is Remark.UNDEFINED_NAME for remark in solution.remarks)
    unparsed = solution.problem is not None and solution.problem.code in NOT_JAVASCRIPT
    return is_paste(solution.source) and (undefined or unparsed)


def without_debris(source: Source) -> Source | None:
    """The pasted code without any line numbers, question before it, or answer or button label after it."""
    lines = _without_line_numbers(source.lines)
    leading = len(list(takewhile(_is_plain_text, lines)))
    end = len(lines) - len(list(takewhile(_is_plain_text, reversed(lines))))
    text = "\n" * leading + "\n".join(lines[leading:end])
    return Source(text, source.path) if text.strip() and text.split() != source.text.split() else None


def _is_plain_text(line: str) -> bool:
    return re.search(r"""[(){}\[\];=`'"*/+（）]""", line) is None


def _without_line_numbers(lines: list[str]) -> list[str]:
    matches = [re.match(LINE_NUMBER, line) for line in lines if line.strip()]
    numbers = [int(match[1][:MOST_DIGITS]) for match in matches if match]
    if len(numbers) < max(len(matches), 2) or any(after <= before for before, after in pairwise(numbers)):
        return lines
    return [re.sub(f"^{LINE_NUMBER}", "", line) for line in lines]
