"""JSX, `.vue` files and pasted components, on the real Vue and React."""

import subprocess
import sys

import pytest

from whatlogs import solve
from whatlogs.model.notices import Assumption, Problem, Remark
from whatlogs.model.source import Source
from whatlogs.solver import Options, solve_source


def solution_of(code, path="<stdin>", **options):
    return solve_source(Source(code, path), Options(**options))


def printed(code, path="<stdin>", **options):
    solution = solution_of(code, path, **options)
    assert solution.problem is None, (solution.problem.code, solution.problem.details)
    [run] = solution.runs
    assert not run.outcome.errors
    return run.outcome.lines


# esbuild gives the same props.
PROPS = {
    "<p>it's  a&nbsp;b &amp; &nope; 中</p>": '{"children":"it\'s  a\xa0b & &nope; 中"}',
    "<p>\n  a\n\n  b {1} {2}\n  {/* c */}\n</p>": '{"children":["a b ",1," ",2]}',
    "<p>A & B // c</p>": '{"children":"A & B // c"}',
    '<p a b="x&lt;\\n" {...{c: 1}} data-d={2} />': '{"a":true,"b":"x<\\\\n","c":1,"data-d":2}',
    '<label class="a" for="b" />': '{"class":"a","for":"b"}',
    '<p key="k" a="1" />': '{"a":"1"}',
    '<p {...{a: 1}} key="k" />': '{"a":1}',
    "<> </>": '{"children":" "}',
}


@pytest.mark.parametrize("start", ["", "export {};"], ids=["script", "module"])
@pytest.mark.parametrize(("element", "props"), PROPS.items())
def test_jsx(packages, start, element, props):
    packages()
    assert printed(f"{start}console.log(JSON.stringify(({element}).props))", "a.jsx") == [props]


@pytest.mark.parametrize("path", ["a.tsx", "<stdin>"])
def test_jsx_with_types(packages, path):
    packages()
    code = "const ui = { Box: (p: {n: number}) => null }; const e = <ui.Box n={1 as number} />;"
    assert printed(f"{code} console.log(e.type.name, e.props.n)", path) == ["Box 1"]


@pytest.mark.parametrize(
    ("code", "path", "problem"),
    [
        ("a = <div/>", "a.js", Problem.SYNTAX_ERROR),
        ("a = < 1", "<stdin>", Problem.SYNTAX_ERROR),
        ("a = <p>it's</b>", "a.jsx", Problem.CANNOT_PARSE),
        ("import { h } from 'vue'; a = <p/>", "a.jsx", Problem.NOT_MODELLED),
        ("<template lang='pug'>p</template><script>export default {}</script>", "a.vue", Problem.NOT_MODELLED),
        ("<script setup>const m = defineModel()</script>", "a.vue", Problem.NOT_MODELLED),
        ("<template><p></p>", "a.vue", Problem.CANNOT_PARSE),
    ],
)
def test_what_is_not_run(code, path, problem):
    assert solution_of(code, path).problem.code is problem


LOGS = "console.log('render'); useEffect(() => console.log('effect'), []); return <p>hi</p>;"
REACT_COMPONENTS = [
    f"function App() {{ {LOGS} }}",
    f"const Child = () => {{ {LOGS} }}\nconst App = () => <Child />",
    f"export default function App() {{ {LOGS} }}",
    f"export default () => {{ {LOGS} }}",
    f"import {{ useEffect }} from 'react'\nconst App = ({{ a = 1 }}) => {{ {LOGS} }}\nexport default App // end",
    "class App extends React.Component { componentDidMount() { console.log('effect') }"
    " render() { console.log('render'); return null } }",
]


@pytest.mark.parametrize("generation", ["current", "previous"])
@pytest.mark.parametrize("code", REACT_COMPONENTS)
def test_a_react_component_is_mounted(packages, generation, code):
    packages(generation)
    assert printed(code) == ["render", "effect"]
    assert [each.details for each in solution_of(code).assumptions if each.code is Assumption.MOUNTED] == [
        {"name": "App"}
    ]


VUE_COMPONENTS = [
    """<template><p ref="p">{{ n }}<template v-if="n">中</template></p></template>
<script>
export default { data: () => ({ n: 0 }), mounted() {
  this.n++; console.log(this.$refs.p.textContent); this.$nextTick(() => console.log(this.$refs.p.textContent)) } }
</script>
<style>p { color: red }</style>""",
    """<script setup>
import { ref, onMounted, nextTick } from 'vue'
const n = ref(0), p = ref(null)
onMounted(async () => {
  n.value++; console.log(p.value.textContent); await nextTick(); console.log(p.value.textContent) })
</script>
<template><p ref="p">{{ n }}{{ n ? '中' : '' }}</p></template>""",
    """<template><p id="p"><my-text :n="n" /></p></template>
<script setup lang="ts">
const MyText = { props: ['n'], template: `<b>{{ n }}{{ n ? '中' : '' }}</b>` }
const props = withDefaults(defineProps<{ start?: number }>(), { start: 0 })
const n = ref<number>(props.start), show = (): void => console.log(document.getElementById('p')!.textContent)
onMounted(() => { n.value++; show(); nextTick(show) })
</script>""",
    """export default { template: `<p>{{ n }}{{ n ? '中' : '' }}</p>`, data: () => ({ n: 0 }), mounted() {
  this.n++; console.log(this.$el.textContent); this.$nextTick(() => console.log(this.$el.textContent)) } }""",
]


@pytest.mark.parametrize("generation", ["current", "previous"])
@pytest.mark.parametrize("code", VUE_COMPONENTS)
def test_a_vue_component_is_mounted(packages, generation, code):
    packages(generation)
    assert printed(code) == ["0", "1中"]
    assert Assumption.MOUNTED in [each.code for each in solution_of(code).assumptions]


def test_a_template_sees_every_kind_of_binding(packages):
    packages()
    script = "import * as vue from 'vue'\nconst { a, x: [b = 2], ...c } = { a: 1, x: [] }; var d = 3; function e() {}"
    shown = "{{ console.log(typeof vue.ref, a, b, typeof c, d, e.name, F.name) }}"
    code = f"<script setup>\n{script}\nclass F {{}}\n</script><template>{shown}</template>"
    assert printed(code) == ["function 1 2 object 3 e F"]


def test_a_vue_file_keeps_its_lines(packages):
    packages()
    code = "<template>\n<p/>\n</template>\n<script setup>\nimport 'vue'\ndocument.body.animate()\n</script>"
    assert "a.vue:6:" in solve(code, path="a.vue").message


@pytest.mark.parametrize(
    "code",
    [
        "function App() { return <div><p><i>a</i></p><button onClick={() => console.log('hit')}>b</button></div> }",
        "<template><div><button @click='hit'>b</button></div></template><script setup>\n"
        "const hit = () => console.log('hit')</script>",
    ],
)
def test_the_hinted_click_works(packages, code):
    packages()
    [hint] = [each for each in solution_of(code).remarks if each.code is Remark.TRY_CLICK]
    assert printed(code, clicks=(hint.details["selector"],)) == ["hit"]


def test_no_click_is_hinted_where_nothing_would_come_of_it(packages):
    packages()
    assert Remark.TRY_CLICK not in [each.code for each in solution_of(REACT_COMPONENTS[0]).remarks]


VUE_OPTIONS = "template: '<p>hi</p>', mounted() { console.log(this.$el.textContent) }"
APP = "function App() { React.useEffect(() => console.log(document.body.textContent)); return <p>hi</p> }\n"
NEW_VUE = f"vm = new Vue({{ el: '#app', {VUE_OPTIONS} }})"
CREATE_APP = f"Vue.createApp({{ {VUE_OPTIONS} }}).mount('#demo')"
LEGACY_RENDER = f"{APP}ReactDOM.render(<App />, document.getElementById('root'))"


@pytest.mark.parametrize(
    ("generation", "code"),
    [
        ("previous", NEW_VUE),
        ("previous", LEGACY_RENDER),
        ("current", CREATE_APP),
        ("current", f"import {{ createApp }} from 'vue'; createApp({{ {VUE_OPTIONS} }}).mount('#app')"),
        ("current", f"{APP}ReactDOM.createRoot(document.querySelector('#root')).render(<App />)"),
        (
            "current",
            f"<div id='demo'></div><script src='https://unpkg.com/vue@3'></script><script>{CREATE_APP}</script>",
        ),
    ],
)
def test_code_that_mounts_itself_has_its_globals_and_its_element(packages, generation, code):
    packages(generation)
    assert printed(code) == ["hi"]
    assert Assumption.MOUNTED not in [each.code for each in solution_of(code).assumptions]


@pytest.mark.parametrize(
    ("generation", "code", "wanted"),
    [
        ("current", NEW_VUE, "vue@2"),
        ("current", LEGACY_RENDER, "react@18 react-dom@18"),
        ("previous", CREATE_APP, "vue@3"),
    ],
)
def test_code_for_another_version_says_which_to_install(packages, generation, code, wanted):
    packages(generation)
    assert f"npm install {wanted}" in solve(code).message


FRAGMENTS = {
    "setTimeout(() => console.log(1));\nthis.$nextTick(() => console.log(2));": "this.$nextTick",
    "this.setState({ n: 1 }); console.log(this.state.n)": "this.setState",
    "mounted() {\n  console.log(1)\n}": "mounted",
    "methods: {\n  go() { console.log(1) }\n}": "methods",
    "const [n, setN] = useState(0); console.log(n)": "useState",
    "onMounted(() => console.log(1))": "onMounted",
    "function Row({ item }) { console.log(item.id); return <li /> }": "<Row>",
    "export default { mounted() { console.log(this.$refs.p.textContent) } }": "$refs",
    "new Vue({ el: '#app', mounted() { console.log(this.$el.textContent) } })": "$el",
}


@pytest.mark.parametrize(("code", "what"), FRAGMENTS.items())
def test_a_fragment_gets_no_answer(code, what):
    solution = solution_of(code)
    assert (solution.problem.code, solution.problem.details, solution.runs) == (
        Problem.COMPONENT_FRAGMENT,
        {"what": what},
        [],
    )


@pytest.mark.parametrize(
    "code",
    [
        "function useState(n) { return [n] }\nfunction App() { console.log(useState(1)[0]) }\nApp()",
        "function Vue() {}\nVue.prototype.$nextTick = f => f()\nVue.prototype.go = function () {"
        " this.$nextTick(() => console.log(1)) }\nnew Vue().go()",
        "const o = { setState(n) { console.log(n) }, go() { this.setState(1) } }; o.go()",
        "// this.$nextTick(f) in Vue.js\nconsole.log(1)",
        "export default { setup() {} }; console.log(1)",
        "try { React.version } catch { console.log(1) }\nvar React",
    ],
)
def test_a_hand_written_framework_is_plain_code(code):
    assert printed(code) == ["1"]


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("jsx", "const App = () => { console.log('a'); return <p>hi</p> }"),
        ("tsx", "function App(): unknown { console.log('a'); return <p>hi</p> }"),
        ("vue", "<template><p /></template>\n<script setup>\nconsole.log('a')\n</script>"),
    ],
)
def test_a_note_is_not_judged_on_a_mount_that_it_never_showed(packages, tmp_path, language, code):
    packages()
    (note := tmp_path / "a.md").write_text(f"```{language}\n{code}\n```\n\nOutput:\n\n```\na\n```\n", encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "whatlogs", "check", "-v", note], capture_output=True, text=True, check=False
    )
    assert "unchecked: the output rests on an assumption. The code does not mount" in done.stdout
