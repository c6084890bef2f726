"""`scripts/build-playground`."""

import json
import shutil

import pytest


@pytest.mark.parametrize("marker", [None, "index.html\n"], ids=["never built", "added to since"])
def test_refuses_a_folder_with_other_files(build, tmp_path, marker):
    (tmp_path / "thesis.txt").write_text("mine")
    if marker:
        (tmp_path / ".whatlogs-playground").write_text(marker)
    before = sorted(tmp_path.iterdir())
    refused = build(tmp_path)
    assert refused.returncode == 1 and "thesis.txt" in refused.stderr and "Traceback" not in refused.stderr
    assert sorted(tmp_path.iterdir()) == before and (tmp_path / "thesis.txt").read_text() == "mine"


def test_a_rebuild_drops_stale_files_and_keeps_the_version(build, site, tmp_path):
    again = shutil.copytree(site, tmp_path / "again")
    (again / "stale.js").touch()
    with (again / ".whatlogs-playground").open("a") as marker:
        marker.write("stale.js\n")
    assert "MB gzipped" in build(again).stdout
    listed = json.loads((again / "files.json").read_text())
    assert listed == json.loads((site / "files.json").read_text())
    present = {file.relative_to(again).as_posix() for file in again.rglob("*") if file.is_file()}
    assert present == {*listed["files"], "files.json", "service-worker.js", ".whatlogs-playground"}
