"""The package, built with one game of two versions."""

import gymnasium
import pytest

import tickade

GRID = ("." * 10 + "\n") * 6


def ticks_of(env):
    env.reset(seed=1)
    done = False
    while not done:
        *_, done, _, info = env.step(0)
    return info["ticks"]


@pytest.mark.filterwarnings("ignore:.*harvest-v1 is out of date")
def test_each_version_has_an_id_of_its_own():
    assert [ticks_of(gymnasium.make(f"tickade/harvest-v{rules}")) for rules in (1, 2)] == [300, 450]


def test_a_program_that_names_no_map_keeps_the_first_version():
    assert ticks_of(tickade.Env("harvest")) == 300
    assert [game.rules for game in (tickade.game("harvest"), *tickade.games())] == [1, 1]
    assert [(game.rules, game.param.most) for game in tickade.versions("harvest")] == [(1, 2), (2, 5)]


def test_the_map_chooses_the_version(tmp_path):
    saved = tmp_path / "mine.txt"
    saved.write_text("rules: 2\n" + GRID, encoding="utf-16")
    choices = [{"map": "rows"}, {"map": "rows-2"}, {"map_text": GRID}, {"map_text": "rules: 2\n" + GRID}]
    envs = [tickade.Env("harvest", **options) for options in [*choices, {"map": saved}]]
    assert [(env.game.rules, ticks_of(env)) for env in envs] == [(1, 300), (2, 450)] * 2 + [(2, 450)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": 3}, "a newer Tickade is needed"),
        ({"map_text": "rules: 3"}, "map:1: a newer Tickade is needed"),
        ({"rules": 2, "map_text": GRID}, "the map is for rules 1"),
        ({"param": 5}, "param must be from 0 to 2"),
        ({"map": "lawn-3"}, "lawn-2"),
    ],
)
def test_a_mismatch_is_refused_with_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        tickade.Env("harvest", **options)
