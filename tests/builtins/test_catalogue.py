import pytest

from whatlogs.engine.builtins import GLOBALS, HIDDEN, find_blueprint


@pytest.mark.parametrize("name", [*GLOBALS, *HIDDEN])
def test_a_row_leads_to_the_blueprint_of_that_name(name):
    assert find_blueprint(name).name == name
