"""The keyword arguments that every kind of environment takes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, TypedDict

from tickade import _native, catalogue, checks
from tickade.catalogue import Button, Game

OBSERVATIONS = ["pixels", "grid", "values"]


class Options(TypedDict, total=False):
    observation: Literal["pixels", "grid", "values"]
    """Palette indexes for each unit of the screen (the default) or for each tile; or the game's numbers."""
    actions: Sequence[int]
    """The mask of buttons that each action holds down. By default, `Game.actions`."""
    frame_skip: int
    """Ticks a step."""
    sticky: float
    """On each tick, the chance that an agent's buttons stay as they were."""
    max_ticks: int | None
    """Truncates an episode at this length."""
    map: str | Path
    """The name of one of the game's maps, or the Path of a file."""
    map_text: str
    settings: Mapping[str, float]
    """Values that override the map's."""
    param: int
    rules: int
    """The version of the game. By default it is the one that the map is for, and 1 if no map is given."""
    players: int
    bots: int
    """The game's own bot plays this many of the last slots."""
    record: bool
    """Keeps the buttons, so that an episode can be saved as a replay."""


def version_of(name: str, options: Options) -> Game:
    if "rules" in options:
        return catalogue.game(name, options["rules"])
    chosen = options.get("map")
    if "map_text" in options:
        text = checks.text("map_text", options["map_text"]).encode()
    elif isinstance(chosen, Path):
        text = chosen.read_bytes()
    elif chosen is not None:
        owners = {map_name: game for game in catalogue.versions(name) for map_name in game.maps}
        return owners[checks.one_of("map", chosen, list(owners))]
    else:
        return catalogue.game(name)
    return catalogue.game(name, _native.rules_of_map(checks.text("game", name), text))


def actions_of(game: Game, options: Options) -> tuple[Button, ...]:
    masks = options.get("actions", game.actions)
    if not hasattr(masks, "__iter__"):
        raise TypeError(f"actions must be a list of masks, not {masks!r}")
    return tuple(Button(checks.whole("each of actions", mask, 0, 2 * Button.A - 1)) for mask in masks)


def map_of(game: Game, options: Options) -> tuple[str, str]:
    """Its name, and its text with a line added for each setting."""
    chosen = options.get("map", next(iter(game.maps)))
    if "map_text" in options:
        if "map" in options:
            raise ValueError("give either map or map_text, not both")
        name, text = "custom", checks.text("map_text", options["map_text"])
    elif isinstance(chosen, Path):
        name, text = checks.text("map", chosen.stem), _native.decode_text(chosen.read_bytes())
    else:
        name = checks.one_of("map", chosen, list(game.maps))
        text = game.maps[name]

    settings = options.get("settings", {})
    if not isinstance(settings, Mapping):
        raise TypeError(f"settings must be a dict, not {type(settings).__name__}")
    for key, value in settings.items():
        if not game.settings:
            raise ValueError(f"{game.id} has no settings, so {key!r} cannot be set")
        checks.one_of("a setting", key, list(game.settings))
        # Nine digits hide the noise of floats, as in 0.1 + 0.2.
        text = f"{text.rstrip()}\n{key}: {checks.real(key, value):.9g}\n"
    return name, text


def open_batch(game: Game, count: int, threads: int, options: Options) -> _native.Batch:
    for key in options:
        if key not in Options.__annotations__:
            raise TypeError(f"unknown option {key!r}; choose from {', '.join(Options.__annotations__)}")
    map_name, map_text = map_of(game, options)
    max_ticks = options.get("max_ticks")
    observation = checks.one_of("observation", options.get("observation", "pixels"), OBSERVATIONS)
    return _native.Batch(
        game=game.id,
        rules=game.rules,
        param=checks.whole("param", options.get("param", game.param.default)),
        players=checks.whole("players", options.get("players", game.players[0])),
        map_name=map_name,
        map=map_text.encode(),
        observation=OBSERVATIONS.index(observation),
        actions=actions_of(game, options),
        bots=checks.whole("bots", options.get("bots", 0)),
        frame_skip=checks.whole("frame_skip", options.get("frame_skip", 1)),
        sticky=checks.real("sticky", options.get("sticky", 0)),
        max_ticks=None if max_ticks is None else checks.whole("max_ticks", max_ticks),
        record=checks.instance("record", options.get("record", False), bool),
        count=checks.whole("num_envs", count),
        threads=checks.whole("threads", threads),
    )
