"""An analysis that reports as it deepens."""

import threading
from dataclasses import asdict

import numpy as np
import pytest

from montano import Agent, Game, Position
from support import json_lines

POSITION = "f5d6c3"


def indifferent(boards):
    return np.zeros(len(boards)), np.zeros((len(boards), 65))


def test_updates_are_the_commands_and_change_nothing():
    updates, threads = [], set()

    def keep(update):
        updates.append(update)
        threads.add(threading.current_thread())

    found = Agent(sims=20_000).analyze(Position(POSITION), on_update=keep)
    assert found == Agent(sims=20_000).analyze(Position(POSITION)) and found.final
    assert threads == {threading.main_thread()}
    assert len(updates) >= 2 and not any(update.final for update in updates)
    options = ["--sims", 20_000, "--threads", 1, "--stream"]
    for printed in json_lines("montano", "analyze", "-", *options, input=POSITION):
        assert printed | {"seconds": 0} in [
            asdict(each) | {"seconds": 0} for each in [*updates, found]
        ]
    for each in found.moves:
        assert each.line.startswith(each.move) and Game(POSITION + each.line)


@pytest.mark.parametrize("evaluator", [None, indifferent])
def test_false_or_an_exception_ends_an_endless_search(evaluator):
    agent, updates = Agent(evaluator=evaluator, move_time=3600), []

    def two(update):
        updates.append(update)
        return np.bool_(len(updates) < 2)

    found = agent.analyze(Position(POSITION), on_update=two)
    assert len(updates) == 2 and found == updates[1] and found.final
    with pytest.raises(ZeroDivisionError):
        agent.analyze(Position(POSITION), on_update=lambda update: 1 / 0)
    with pytest.raises(TypeError, match="on_update is a int"):
        agent.analyze(Position(POSITION), on_update=5)
