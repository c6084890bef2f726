"""The requests that the playground's worker serves, run natively."""

import json

import pytest

import whatlogs
from whatlogs.playground import handle
from whatlogs.playground.library import TOPICS, listing, puzzle_files
from whatlogs.quiz.questions import library

ORDER = "setTimeout(() => console.log('A'));\nPromise.resolve().then(() => console.log('B'));\nconsole.log('C');\n"
TIMERS = "setTimeout(() => { console.log(1); Promise.resolve().then(() => console.log(2)); });\nsetTimeout(() => console.log(3));"  # noqa: E501


def ask(kind, **fields):
    return json.loads(handle(json.dumps({"kind": kind, **fields})))


@pytest.mark.parametrize(
    ("fields", "lines"),
    [
        ({"code": ORDER}, ["C", "B", "A"]),
        ({"code": "const pasted: number = 1; console.log(pasted)"}, ["1"]),
        ({"code": "enum E { A }\nconsole.log(<number>E.A)", "language": "ts"}, ["0"]),
        ({"code": "hi <script>console.log(document.body.firstChild.data.trim())</script>", "language": "html"}, ["hi"]),
        ({"code": "b.onclick = () => console.log(1)", "page": "<button id=b></button>", "clicks": ["#b"]}, ["1"]),
        ({"code": "console.log(typeof process)", "runtime": "node"}, ["object"]),
    ],
)
def test_solves(fields, lines):
    response = ask("solve", **fields)
    assert response["answer"]["outcomes"] == [{"lines": lines, "uncaught": [], "endless": False}]
    assert response["viewer"] and response["errors"] == [] and response["comparison"] is None


@pytest.mark.parametrize(
    ("code", "place"),
    [
        ("let a;\nlet a;", ("code", 2, 5, 6)),
        ("let a;\n'😀'; let a;", ("code", 2, 11, 12)),
        ("```js\nlet a; let a;\n```", ("code", 2, 12, 13)),
        ("", (None, None, None, None)),
    ],
)
def test_an_error_has_its_place_as_an_editor_counts(code, place):
    response = ask("solve", code=code)
    (error,) = response["errors"]
    assert (error["where"], error["line"], error["column"], error["endColumn"]) == place
    assert error["message"] in response["answer"]["message"] and response["viewer"] is None


def test_a_missing_package_points_to_the_command():
    (error,) = ask("solve", code="import { a } from 'left-pad';")["errors"]
    assert "left-pad" in error["message"] and "whatlogs command" in error["message"]


def test_compares_runtimes():
    comparison = ask("solve", code=TIMERS, compare=True)["comparison"]
    firsts = {group["runtimes"][0]: group["outcomes"][0]["lines"] for group in comparison["groups"]}
    assert (firsts["browser"], firsts["node10"]) == (["1", "2", "3"], ["1", "3", "2"])
    assert any("node10" in sentence for sentence in comparison["sentences"])


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("{", "JSON"),
        ("[]", "JSON"),
        ("{}", "kind"),
        ('{"kind": "solve", "code": 1}', "code"),
        ('{"kind": "solve", "runtime": "deno"}', "runtime"),
        ('{"kind": "solve", "clicks": [1]}', "clicks"),
        ('{"kind": "question", "topic": ".."}', "topic"),
        ('{"kind": "check", "lang": "fr"}', "lang"),
    ],
)
def test_a_bad_request_names_its_field(text, field):
    assert json.loads(handle(text)) == {"error": f"The request cannot be read: check its {field}."}


@pytest.mark.parametrize("choices", [{"topic": "basics"}, {"topic": "dom"}, {"topic": "modules"}, {"generate": True}])
def test_a_question_hides_its_answer_and_can_be_marked(choices):
    first, second = (ask("question", seed=1, number=number, **choices)["question"] for number in (0, 1))
    assert first["code"] != second["code"] and "Output" not in first["code"] and "@level" not in first["code"]
    skipped = ask("mark", guess=None, **first)
    assert skipped["grade"] == "skipped"
    assert ask("mark", guess="\n".join(skipped["outcome"]["lines"]), **first)["right"]


def test_questions_run_out():
    assert ask("question", seed=1, number=99, topic="basics") == {
        "question": None,
        "message": "There are no more puzzles to ask.",
    }


def test_a_wrong_guess_is_explained():
    marked = ask("mark", code=ORDER, runtime="browser", guess="C A B")
    assert (marked["right"], marked["grade"], marked["position"]) == (False, "too-early", 1)
    assert marked["feedback"][0] == 'Printed line 2 is "B", not "A".'
    assert "microtask" in " ".join(marked["feedback"][1:])


def test_checks_a_note():
    note = f"```js\n{ORDER}```\n\nOutput: C, A, B\n\n```js\n1 + 1; // 2\n```\n"
    results = ask("check", text=note, lang="zh")["results"]
    assert [(each["status"], each["claim_line"]) for each in results] == [("wrong", 7), ("ok", 10)]
    assert results[0]["actual"] == ["C", "B", "A"] and not results[0]["headline"].isascii()


def test_the_library_has_every_topic_that_needs_no_package():
    assert {folder.name for folder in library().iterdir() if folder.is_dir()} == {*TOPICS, "frameworks"}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_listed_puzzle_prints_what_its_file_does(topic):
    listed = {puzzle["id"]: puzzle for puzzle in listing()["puzzles"]}
    for file in puzzle_files(topic):
        puzzle = listed[f"{topic}/{file.stem}"]
        expected = whatlogs.solve(file.read_text("utf-8"), puzzle["runtime"], path=file.name).outcomes
        assert "Output" not in puzzle["code"], file
        assert ask("solve", viewer=False, **puzzle)["answer"]["outcomes"] == list(map(vars, expected)), file
