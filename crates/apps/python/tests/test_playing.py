"""Models, the agent and the solver."""

import math
import pickle
import re
import subprocess
import sys
from dataclasses import asdict

import numpy as np
import pytest

from montano import Agent, Game, Model, Position, review, solve, solve_outcome
from support import WHITE_MUST_PASS, WIPE_OUT, json_lines, random_positions


def minimax(position):
    if position.is_over:
        return position.result * (1 if position.to_move == "black" else -1)
    return max(-minimax(position.play(move)) for move in position.legal_moves())


def test_the_solver_and_the_agent_agree_with_minimax():
    endgames = [position for position in random_positions(8) if position.empties == 7]
    assert len(endgames) >= 8
    for position in endgames:
        solution, analysis = solve(position), Agent(sims=100, exact=10).analyze(position)
        assert solution.score == analysis.score == minimax(position) and analysis.exact
        assert solution.score == -minimax(position.play(solution.move))
        outcome = solve_outcome(position)
        assert outcome.sign == np.sign(solution.score)
        assert outcome.sign == -np.sign(minimax(position.play(outcome.move)))
        for scored in analysis.moves:
            assert scored.score == -minimax(position.play(scored.move))
        game = Game(str(position))
        for at in range(0, len(solution.line), 2):
            game.play(solution.line[at : at + 2])
        assert game.position.result == solution.score * (1 if position.to_move == "black" else -1)


def test_the_agent_is_the_commands():
    found = Agent(sims=500, seed=3).analyze(Position("f5d6c3"))
    options = ["--sims", 500, "--seed", 3, "--threads", 1]
    [printed] = json_lines("montano", "analyze", "-", *options, input="f5d6c3")
    assert asdict(found) == printed | {"seconds": found.seconds} and found.sims == 500

    endgame = next(position for position in random_positions(1) if position.empties == 10)
    for call, flags in [(solve, []), (solve_outcome, ["--wld"])]:
        [printed] = json_lines("montano", "solve", "-", *flags, input=str(endgame))
        found = call(endgame)
        # The time varies, and the nodes follow the size of the table.
        differing = {name for name, value in printed.items() if getattr(found, name) != value}
        assert differing <= {"seconds", "nodes"}


def test_a_review_is_the_commands():
    found = review(Game(WHITE_MUST_PASS[:60]), sims=300)
    [printed] = json_lines("montano", "review", "-", "--sims", 300, input=WHITE_MUST_PASS[:60])
    assert asdict(found).items() <= printed.items()
    mistakes = [each for each in found.moves if each.reason]
    for each in mistakes:
        assert Game(WHITE_MUST_PASS[: 2 * each.number] + each.refutation).transcript
    assert mistakes and not any(each.loss for each in review(Game(WIPE_OUT), given=9).moves)


def test_the_model_inside_beats_an_untrained_one():
    agents = {"black": Agent(Model.untrained(), sims=50), "white": Agent(sims=50)}
    game = Game()
    while move := agents[game.position.to_move].choose(game.position):
        game.play(move)
    assert game.position.result < 0


def test_passes_and_finished_games():
    assert Agent(move_time=0.01).choose(Position(WHITE_MUST_PASS)) == "pass"
    assert solve(Position(WHITE_MUST_PASS)).move == "pass"
    over = Position(WIPE_OUT)
    assert (solve(over).move, solve(over).score, Agent().analyze(over).moves) == (None, -64, [])


def test_a_model_survives_a_file_and_a_pickle(tmp_path):
    model, path = Model.builtin(), tmp_path / "mödel 1"
    model.save(path)
    with pytest.raises(FileExistsError, match="mödel 1"):
        Model.untrained().save(path)
    for copy in [Model.load(path), pickle.loads(pickle.dumps(model))]:
        assert copy.fingerprint == model.fingerprint != Model.untrained().fingerprint
        assert copy.evaluate(Position("f5")) == model.evaluate(Position("f5"))

    path.write_bytes(path.read_bytes()[:1000])
    with pytest.raises(ValueError, match="mödel 1: the file is truncated"):
        Model.load(path)
    with pytest.raises(FileNotFoundError, match="missing"):
        Model.load(tmp_path / "missing")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sims": 0}, "sims is 0"),
        ({"sims": 1, "move_time": 1}, "not both"),
        ({"move_time": math.nan}, "move_time is NaN"),
        ({"move_time": math.inf}, "move_time is inf"),
        ({"exact": 65}, "exact is 65"),
        ({"threads": -1}, "threads is -1"),
        ({"memory": 2**40}, "from 1 to 4095"),
    ],
)
def test_bad_settings(options, message):
    with pytest.raises(ValueError, match=message):
        Agent(**options)


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
@pytest.mark.parametrize(
    "call",
    [
        "Agent(move_time=3600, memory=4000)",
        "search_batch(BatchEnv(64).reset().boards, evaluator=guess, sims=10**6)",
        "selfplay('games', 64, evaluator=guess, sims=10**6)",
    ],
)
def test_a_lack_of_memory_is_an_exception(tmp_path, call):
    script = f"""
import resource, numpy, psutil
from montano import *
guess = lambda boards: (numpy.zeros(len(boards)), numpy.zeros((len(boards), 65)))
resource.setrlimit(resource.RLIMIT_AS, [psutil.Process().memory_info().vms + 2**31] * 2)
{call}
"""
    line = [sys.executable, "-c", script]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "panicked" not in done.stderr
    assert re.search(r"\nMemoryError: .* MiB", done.stderr), done.stderr
