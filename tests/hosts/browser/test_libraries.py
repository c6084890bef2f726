"""What a library may do without making the answer doubtful, and what it may not."""

from pathlib import Path

from whatlogs import solve

EFFECT_AND_JOB = """
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
function App() {
  useEffect(() => console.log('effect'));
  Promise.resolve().then(() => console.log('job'));
  return <p />;
}
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
"""
DICE = """
const key = Math.random() + Date.now(), isOld = /msie/i.test(navigator.userAgent);
for (let i = 0, seen = []; i < 50000; i++) seen.push(i);
exports.isOld = isOld;
exports.roll = function () { return Math.floor(Math.random() * arguments[0]); };
"""


def with_dice(code, folder: Path, monkeypatch):
    (package := folder / "dice").mkdir()
    (package / "package.json").write_text('{"name": "dice", "version": "1.0.0"}')
    (package / "index.js").write_text(DICE)
    monkeypatch.setenv("NODE_PATH", str(folder))
    return solve(f"import dice from 'dice'; {code}", "browser")


def test_loading_a_library_assumes_nothing(tmp_path, monkeypatch):
    answer = with_dice("console.log(dice.isOld)", tmp_path, monkeypatch)
    assert ([each.lines for each in answer.outcomes], answer.assumptions) == ([["false"]], [])


def test_a_number_that_a_library_draws_for_the_puzzle_is_still_random(tmp_path, monkeypatch):
    assert "Math.random()" in with_dice("console.log(dice.roll(6))", tmp_path, monkeypatch).assumptions[0]


def test_react_18_yields_before_effects_only_after_a_slow_render(packages):
    packages("previous")
    answer = solve(EFFECT_AND_JOB, "browser", path="app.jsx")
    assert [each.lines for each in answer.outcomes] == [["job", "effect"], ["effect", "job"]]
