"""Other threads run during a long call, and Ctrl-C ends it."""

import _thread
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import montano
from montano import Agent, Position
from support import SCRIPTS, files, wait_until

FOREVER = 10**9


def interrupt(call, ready=lambda: True):
    """Only another thread can end `call`, which it cannot do while `call` holds the GIL."""

    def press_ctrl_c():
        time.sleep(0.3)
        wait_until(ready)
        _thread.interrupt_main()

    threading.Thread(target=press_ctrl_c, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        call()


@pytest.mark.parametrize("threads", [1, 2])
def test_the_solver(threads):
    interrupt(lambda: montano.solve(Position("f5"), threads=threads))
    interrupt(lambda: montano.solve_outcome(Position("f5"), threads=threads))


def test_a_review():
    interrupt(lambda: montano.review(montano.Game("f5d6c3"), sims=FOREVER))


def test_the_agent_can_be_used_again():
    agent = Agent(sims=FOREVER, exact=60, memory=16)
    interrupt(lambda: agent.choose(Position("f5")))
    interrupt(lambda: agent.analyze(Position("f5")))
    endgame = Position("X-------O-------O-------O-------O-------O-------O--------OOOOOOX X")
    assert agent.analyze(endgame).exact


def test_selfplay_keeps_its_games_and_training_stops(tmp_path):
    interrupt(lambda: montano.selfplay(tmp_path, FOREVER, sims=4), lambda: any(tmp_path.iterdir()))
    assert montano.selfplay(tmp_path, 1, sims=4).new_games == 0
    interrupt(lambda: montano.train(tmp_path, epochs=10**6))


def indifferent(boards):
    return np.zeros(len(boards)), np.zeros((len(boards), 65))


def test_batches_and_datasets(tmp_path):
    boards = montano.BatchEnv(8).reset().boards
    interrupt(lambda: montano.solve_batch(boards))
    interrupt(lambda: montano.search_batch(boards, sims=FOREVER))
    interrupt(lambda: montano.dataset([], tmp_path / "a.npz", random=1, exact=60))
    interrupt(lambda: montano.dataset([], tmp_path / "a.npz", random=FOREVER, empties=(64, 64)))
    assert not any(tmp_path.iterdir())


# With the second, the time goes into solving, where the evaluator is not called.
@pytest.mark.parametrize("options", [{"sims": 10**6}, {"sims": 1, "exact": 60}])
def test_searches_with_an_evaluator(tmp_path, options):
    options = {"evaluator": indifferent, **options}
    interrupt(lambda: Agent(**options).choose(Position("f5")))
    interrupt(lambda: montano.search_batch(montano.BatchEnv(2).reset().boards, **options))
    interrupt(lambda: montano.selfplay(tmp_path, 2, **options))
    assert not list(tmp_path.glob("*.shard"))


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_an_engine_that_waits_for_a_command():
    line = [sys.executable, "-c", "import montano; montano.gtp(print)"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(line, text=True, **pipes) as child:
        print("name", file=child.stdin, flush=True)
        assert child.stdout.readline() == "= Montano\n"
        child.send_signal(signal.SIGINT)
        assert child.wait(60) != 0 and "KeyboardInterrupt" in child.stderr.read()


def test_a_run_can_be_resumed(tmp_path):
    interrupt(lambda: montano.learn(tmp_path, generations=FOREVER, games=4, sims=1))
    assert montano.learn(tmp_path, generations=1)[0]["games"] == 4


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_the_command_saves_at_ctrl_c(tmp_path):
    line = [SCRIPTS / "montano", "selfplay", "--out", tmp_path, "--games", str(FOREVER)]
    with subprocess.Popen([*line, "--sims", "1"], stderr=subprocess.PIPE, text=True) as child:
        wait_until(lambda: any(tmp_path.glob("*.shard")))
        child.send_signal(signal.SIGINT)
        assert "the finished games are saved" in child.communicate()[1]
    assert child.returncode == 130 and files(tmp_path)
