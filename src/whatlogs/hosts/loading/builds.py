"""Which build of a library runs: the production one, as a bundler would choose and prepare it."""

from __future__ import annotations

import re

VUE_2 = "dist/vue.common.prod.js"
VUE_3 = "dist/vue.esm-browser.prod.js"  # the one whole build that neither makes a global nor needs Babel's parser
WHOLE_VUE = r"\.|\./index\.m?js|\./dist/vue(\.[\w.-]+)?"
PARTS_OF_VUE = ("@vue/runtime-dom", "@vue/runtime-core")
MODE = re.compile(r"(?<![\w$.'\"`])process\.env\.NODE_ENV\b(?!\s*=[^=])")


def chosen_build(name: str, version: str, subpath: str) -> str | None:
    """The one file that stands for every build of Vue, so that there is one instance, with the template compiler."""
    if name == "vue" and re.fullmatch(WHOLE_VUE, subpath):
        return {"2": VUE_2, "3": VUE_3}.get(version.partition(".")[0])
    return None


def is_made_commonjs(name: str, file: str) -> bool:
    return (name, file) == ("vue", VUE_3)


def prepared(name: str, file: str, text: str) -> str:
    """The text that runs for a file of a package."""
    if file.endswith(".json"):
        return text
    text = MODE.sub('"production"', text)
    return _as_commonjs(text) if is_made_commonjs(name, file) else text


def _as_commonjs(text: str) -> str:
    """A bundle that ends in one export list, made fit for `require` as well as for `import`."""
    code, _, exports = text.rpartition("export{")
    pairs = (each.split(" as ") for each in exports.partition("}")[0].split(","))
    assignments = "".join(f"exports.{pair[-1]}={pair[0]};" for pair in pairs)
    return f'"use strict";{code};Object.defineProperty(exports,"__esModule",{{value:!0}});{assignments}'
