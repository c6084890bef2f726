"""What the playground's web worker calls. `playground/protocol.d.ts` describes the requests and responses."""

import json

from whatlogs.model.lazy import load
from whatlogs.model.notices import Notice, Problem, Refusal
from whatlogs.playground.requests import BadRequestError, Request
from whatlogs.render.text import safe_json
from whatlogs.render.wording import Wording, languages

HANDLERS = {"solve": "solving.solve", "question": "quiz.question", "mark": "quiz.mark", "check": "notes.check"}


def handle(text: str) -> str:
    """Answers a request in JSON with a response in JSON. It never raises: a failure is `{"error": sentence}`."""
    words = Wording()
    try:
        request = Request(text)
        words = Wording(request.choice("lang", languages()) or words.language)
        if not (kind := request.choice("kind", HANDLERS)):
            raise BadRequestError("kind")
        return safe_json(load(f"playground.{HANDLERS[kind]}")(request, words))
    except BadRequestError as error:
        message = words("playground.bad-request", field=error.field)
    except Refusal as refusal:
        message = words.notice(refusal.notice)
    except Exception as error:  # our own bug must not end the worker
        message = words.notice(Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}"))
    return json.dumps({"error": message})
