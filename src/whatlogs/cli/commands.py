"""Declares each command's arguments for typer. The work is in a module per command, which loads only if it runs."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from whatlogs.cli import common, parameters
from whatlogs.cli.solving import Request, solve_files
from whatlogs.model.lazy import lazy_module
from whatlogs.quiz.levels import Level
from whatlogs.runtimes import runtime_named

if TYPE_CHECKING:
    from whatlogs.cli import check as check_command
    from whatlogs.cli import compare as compare_command
    from whatlogs.cli import export as export_command
    from whatlogs.cli import quiz as quiz_command
    from whatlogs.cli import rules as rules_command
    from whatlogs.cli import step as step_command
    from whatlogs.cli import why as why_command
    from whatlogs.quiz import questions
else:
    check_command = lazy_module("cli.check")
    compare_command = lazy_module("cli.compare")
    export_command = lazy_module("cli.export")
    quiz_command = lazy_module("cli.quiz")
    rules_command = lazy_module("cli.rules")
    step_command = lazy_module("cli.step")
    why_command = lazy_module("cli.why")
    questions = lazy_module("quiz.questions")

FORMATS = ("text", "json", "github", "junit")


def solve(
    files: Annotated[list[str] | None, typer.Argument(metavar="FILE")] = None,
    runtime: parameters.RuntimeOption = common.AUTO,
    quiet: Annotated[bool, typer.Option("-q", "--quiet")] = False,
    brief: Annotated[bool, typer.Option("--brief")] = False,
    json: Annotated[bool, typer.Option("--json")] = False,
    trace: Annotated[bool, typer.Option("--trace")] = False,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    folder: parameters.FilesOption = None,
    fuel: parameters.FuelOption = 1,
    language: parameters.LanguageOption = None,
) -> None:
    if quiet and (json or trace):
        raise typer.BadParameter("it cannot be combined with --json or --trace.", param_hint="--quiet")
    if brief and (quiet or json or trace):
        raise typer.BadParameter("it cannot be combined with --quiet, --json or --trace.", param_hint="--brief")
    request = Request(files or (), runtime, quiet, json, trace, page, prelude, clicks, language, brief, folder, fuel)
    raise typer.Exit(solve_files(request))


def compare(
    file: parameters.FileArgument = common.STANDARD_INPUT,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    folder: parameters.FilesOption = None,
    fuel: parameters.FuelOption = 1,
    language: parameters.LanguageOption = None,
) -> None:
    words = common.wording(language)
    options = common.options(common.AUTO, page, prelude, clicks, folder, words, trace=True, fuel=fuel)
    raise typer.Exit(compare_command.run(*common.required_puzzle(file, options, words), words))


def check(
    paths: Annotated[list[str], typer.Argument(metavar="PATH")],
    form: Annotated[
        str, typer.Option("--format", metavar="NAME", callback=lambda value: parameters.one_of(FORMATS, value))
    ] = "text",
    fix: Annotated[bool, typer.Option("--fix")] = False,
    diff: Annotated[bool, typer.Option("--diff")] = False,
    add_output: Annotated[bool, typer.Option("--add-output")] = False,
    unsafe_fixes: Annotated[bool, typer.Option("--unsafe-fixes")] = False,
    interactive: Annotated[bool, typer.Option("-i", "--interactive")] = False,
    strict: Annotated[bool | None, typer.Option("--strict/--no-strict", show_default=False)] = None,
    exclude: Annotated[list[str] | None, typer.Option("--exclude", metavar="GLOB")] = None,
    runtime: Annotated[str | None, parameters.RUNTIME] = None,
    prelude: parameters.PreludeOption = None,
    fuel: Annotated[float | None, parameters.FUEL] = None,
    baseline: Annotated[str | None, typer.Option("--baseline", metavar="FILE")] = None,
    update_baseline: Annotated[bool, typer.Option("--update-baseline")] = False,
    verbose: Annotated[bool, typer.Option("-v", "--verbose")] = False,
    language: parameters.LanguageOption = None,
) -> None:
    if diff and form != "text":
        raise typer.BadParameter("it cannot be combined with --format.", param_hint="--diff")
    if diff and update_baseline:
        raise typer.BadParameter("it cannot be combined with --update-baseline.", param_hint="--diff")
    if interactive and (diff or unsafe_fixes):
        raise typer.BadParameter("it cannot be combined with --diff or --unsafe-fixes.", param_hint="--interactive")
    if unsafe_fixes and not (fix or diff or add_output):
        raise typer.BadParameter("it needs --fix or --diff.", param_hint="--unsafe-fixes")
    request = check_command.Request(
        paths=paths,
        form=form,
        fix=(fix or add_output or interactive) and not diff,
        diff=diff,
        add_output=add_output,
        unsafe_fixes=unsafe_fixes,
        interactive=interactive,
        strict=strict,
        exclude=exclude or [],
        runtime=runtime,
        prelude=prelude,
        fuel=fuel,
        baseline=baseline,
        update_baseline=update_baseline,
        verbose=verbose,
    )
    check_command.run(request, common.wording(language))


def why(
    file: parameters.FileArgument,
    first: Annotated[str, typer.Argument(metavar="LINE")],
    second: Annotated[str | None, typer.Argument(metavar="[LINE]")] = None,
    json: Annotated[bool, typer.Option("--json")] = False,
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    folder: parameters.FilesOption = None,
    fuel: parameters.FuelOption = 1,
    language: parameters.LanguageOption = None,
) -> None:
    words = common.wording(language)
    solution = common.traced_solution(
        file, common.options(runtime, page, prelude, clicks, folder, words, trace=True, fuel=fuel), words
    )
    why_command.run(solution, [first] if second is None else [first, second], words, json=json)


def step(
    file: parameters.FileArgument = common.STANDARD_INPUT,
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    folder: parameters.FilesOption = None,
    fuel: parameters.FuelOption = 1,
    language: parameters.LanguageOption = None,
) -> None:
    words = common.wording(language)
    if not sys.stdout.isatty():
        common.fail(words("step.no-terminal"), common.Status.BAD_USAGE)
    options = common.options(runtime, page, prelude, clicks, folder, words, trace=True, fuel=fuel)
    step_command.run(common.traced_solution(file, options, words), words)


def quiz(
    path: Annotated[str | None, typer.Argument(metavar="[PATH]")] = None,
    generate: Annotated[bool, typer.Option("--generate")] = False,
    topic: Annotated[str | None, typer.Option("--topic", metavar="NAME")] = None,
    rule: Annotated[str | None, typer.Option("--rule", metavar="NAME")] = None,
    level: Annotated[Level | None, typer.Option("--level", metavar="NAME")] = None,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1)] = 5,
    seed: Annotated[int | None, typer.Option("--seed", metavar="N")] = None,
    runtime: parameters.RuntimeOption = common.AUTO,
    fuel: parameters.FuelOption = 1,
    language: parameters.LanguageOption = None,
) -> None:
    if generate and path:
        raise typer.BadParameter("it cannot be combined with a PATH.", param_hint="--generate")
    words = common.wording(language)
    rule = None if rule is None else str(rules_command.rule_named(rule, words))
    wanted = questions.Wanted(topic, level, None if runtime == common.AUTO else runtime_named(runtime), rule, fuel)
    quiz_command.run(path, wanted, count, seed, words, generate=generate)


def export(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")],
    output: Annotated[str, typer.Option("-o", "--output", metavar="OUT")],
    force: Annotated[bool, typer.Option("--force")] = False,
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    folder: parameters.FilesOption = None,
    fuel: parameters.FuelOption = 1,
    language: parameters.LanguageOption = None,
) -> None:
    words = common.wording(language)
    paths = (common.split_line(file)[0] for file in files)
    inputs = [name for name in (*paths, page, prelude) if name and name != common.STANDARD_INPUT]
    options = common.options(runtime, page, prelude, clicks, folder, words, trace=True, fuel=fuel)
    puzzles = (common.required_puzzle(file, options, words) for file in files)
    export_command.run(puzzles, output, inputs, words, force=force)


def rules(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
    language: parameters.LanguageOption = None,
) -> None:
    rules_command.run(name, common.wording(language))
