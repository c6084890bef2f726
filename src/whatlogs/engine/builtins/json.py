"""The `JSON` object: https://tc39.es/ecma262/#sec-json-object"""

from __future__ import annotations

from whatlogs.engine.builtins.json_parse import parse
from whatlogs.engine.builtins.json_stringify import stringify
from whatlogs.engine.core import Blueprint

JSON = Blueprint("JSON")
JSON.method("parse")(parse)
JSON.method("stringify")(stringify)
JSON.tag("JSON")
