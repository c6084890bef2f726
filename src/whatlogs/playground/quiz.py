"""Asks a question, and marks a guess. No state is kept, so the worker can be ended between the two."""

from itertools import islice
from pathlib import Path

from whatlogs.analysis.causes import Causes
from whatlogs.frontend.puzzle_file import read_source
from whatlogs.playground.library import TOPICS, language_of, puzzle_files
from whatlogs.playground.requests import Request
from whatlogs.quiz.feedback import is_about_order, missed_reasons, right_elsewhere
from whatlogs.quiz.guesses import Mark, Marker, is_typable
from whatlogs.quiz.levels import Level
from whatlogs.quiz.questions import Puzzle, Question, Wanted, from_puzzles, generated, generator_runtimes
from whatlogs.quiz.spoilers import without_comments
from whatlogs.render import values
from whatlogs.render.explanation import chain_of, explain
from whatlogs.render.export.viewer_data import viewer_data
from whatlogs.render.text import shortened
from whatlogs.render.wording import Wording
from whatlogs.solver import solve_source

QUOTED_LENGTH = 60


def question(request: Request, words: Wording) -> dict[str, object]:
    level, topic = request.choice("level", list(Level)), request.choice("topic", TOPICS)
    wanted = Wanted(topic, Level(level) if level else None, request.runtime())
    seed, number = request.get("seed", int) or 0, max(request.get("number", int) or 0, 0)
    if request.get("generate", bool):
        found = next(generated(wanted, seed + number), None) if generator_runtimes(wanted) else None
    else:
        files = (file for each in ([topic] if topic else TOPICS) for file in puzzle_files(each))
        questions = from_puzzles((Puzzle(read_source(file), str(file)) for file in files), wanted, seed)
        found = next(islice(questions, number, None), None)
    if not found:
        return {"question": None, "message": words("quiz.no-more" if number else "playground.no-question")}
    solution = found.solution
    # Of a puzzle in several files, the solution's source is only the first.
    shown = without_comments(read_source(Path(found.place))) if found.place else solution.source
    asked = {
        "code": shown.text,
        "language": language_of(shown),
        "clicks": list(found.clicks),
        "runtime": str(solution.runtime),
        "runtimeTitle": words.runtime(solution.runtime),
        "level": words(f"quiz.level.{found.level}") if found.level else None,
        "notes": [words("quiz.click", selector=selector) for selector in found.clicks],
    }
    return {"question": asked, "message": None}


def mark(request: Request, words: Wording) -> dict[str, object]:
    source, options = request.puzzle(trace=True)
    solution, guess = solve_source(source, options), request.get("guess", str) or ""
    if solution.problem:
        return {"error": words.notice(solution.problem)}
    found = Marker(solution).mark(guess) if is_typable(guess) else None
    feedback = [] if found else [words("playground.skipped")]
    if found and found.is_right:
        feedback.append(words(f"quiz.{found.grade}"))
    elif found:
        feedback += _explained(Question(solution, None, options.clicks, None), guess, found, words)
    if len(solution.runs) > 1:
        feedback.append(words("quiz.race", count=len(solution.runs)))
    return {
        "right": bool(found and found.is_right),
        "grade": found.grade if found else "skipped",
        "position": found.position if found and not found.is_right else None,
        "feedback": feedback,
        "outcome": vars((found.run if found else solution.runs[0]).outcome),
        "viewer": viewer_data(solution, options, [], words),
    }


def _explained(asked: Question, guess: str, miss: Mark, words: Wording) -> list[str]:
    """Where a guess goes wrong, and why the program does otherwise."""
    said, lines = [_verdict(miss, words)], miss.run.outcome.lines
    if runtimes := right_elsewhere(asked, guess):
        said.append(words("quiz.right-elsewhere", runtimes=words("quiz.comma").join(map(words.runtime, runtimes))))
    if miss.later is not None and is_about_order(miss):
        order = explain(asked.solution, miss.run, miss.position, miss.later, words)
        said += [
            order.headline,
            *order.reasons,
            *([words.rule(order.lesson.rule)] if order.lesson else []),
            *order.caveats,
        ]
    elif reasons := missed_reasons(miss):
        said += [sentence for reason in reasons for sentence in values.sentences(reason, words)]
        said += [words.rule(rule) for rule in dict.fromkeys(each.rule for each in reasons)]
    elif miss.position < len(lines):
        expected = _quoted(lines[miss.position], words)
        links = chain_of(Causes(miss.run.events), miss.position, expected, words).links
        if len(links) > 1:
            said += [words("quiz.how", expected=expected), *(link.text for link in links)]
    return said


def _verdict(miss: Mark, words: Wording) -> str:
    lines, details = miss.run.outcome.lines, {"number": miss.position + 1, "guessed": _quoted(miss.guessed, words)}
    if miss.position == len(lines):
        return words(f"quiz.{miss.grade}/at-end", **details)
    return words(f"quiz.{miss.grade}", expected=_quoted(lines[miss.position], words), **details)


def _quoted(text: str, words: Wording) -> str:
    return words("quiz.quoted", text=shortened(text, QUOTED_LENGTH))
