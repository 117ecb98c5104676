"""Against a real server on loopback."""

import datetime
import re
import subprocess

import pytest

import tickade


@pytest.fixture
def serve(program, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    servers = []

    def start(settings=""):
        days = (datetime.date.today() + datetime.timedelta(ahead) for ahead in (-1, 0, 1))
        (tmp_path / "schedule.txt").write_text("".join(f"{day} snake pillars - 7\n" for day in days))
        (tmp_path / "tickade.toml").write_text(settings)
        command = [program, "serve", "--listen", "127.0.0.1:0", "--data", tmp_path]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True))
        addresses = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in servers[-1].stdout)
        return tickade.Board(next(filter(None, addresses))[0]), servers[-1]

    yield start
    for server in servers:
        server.terminate()
        server.communicate()


def follow_the_bot(env, _observation):
    return env.bot_action()


def test_a_bot_that_plays_in_real_time_is_ranked_among_bots(serve):
    board, _ = serve()
    token = board.join("Ada's bot")
    receipt = tickade.Board(board.url, token).play(follow_the_bot, observation="grid", max_ticks=90)
    assert (receipt.game, receipt.ticks, receipt.timing, receipt.rank) == ("snake", 90, "ok", 1)
    assert [(entry["name"], entry["score"]) for entry in board.standings()] == [("Ada's bot", receipt.score)]
    with pytest.raises(tickade.BoardError, match="no_tries_left"):
        board.play(follow_the_bot)


def test_a_try_that_was_cut_short_resumes_and_the_games_own_bot_makes_par(serve, monkeypatch):
    board, _ = serve('timing = "off"')
    board.join("Par")
    calls = []

    def fails_in_time(env, observation):
        calls.append(None)
        if len(calls) == 50:
            raise KeyError("a bug in the bot")
        return follow_the_bot(env, observation)

    with monkeypatch.context() as patch:
        patch.setattr(tickade.board, "UPLOAD_SECONDS", 0)
        with pytest.raises(KeyError):
            board.play(fails_in_time, paced=False)
    receipt = board.play(fails_in_time, paced=False, observation="values")
    assert receipt.score == board.today()["par"] > 0
    assert len(calls) == receipt.ticks + 1


def test_mistakes_are_named_and_do_not_cost_the_try(serve):
    board, server = serve()
    with pytest.raises(tickade.BoardError, match="unauthorised"):
        board.play(follow_the_bot)
    with pytest.raises(tickade.BoardError, match="bad_name"):
        board.join("")
    board.join("Careless")
    with pytest.raises(ValueError, match="observation must be"):
        board.play(follow_the_bot, observation="ram")
    with pytest.raises(TypeError, match="the board decides settings"):
        board.play(follow_the_bot, settings={})
    assert board.today()["you"]["tries_left"] == 1
    with pytest.raises(ValueError, match="starts with http"):
        tickade.Board("our-board")
    server.terminate()
    server.wait()
    with pytest.raises(tickade.BoardError, match="unreachable"):
        board.today()
