"""Python's way to the search: self-play with a PyTorch network, and arrays in and out."""

import os
import runpy
import shlex
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Any

from harness import Bench, Row, SkipError, require

SIMS = 32
# A larger batch of this network no longer fits a core's cache.
BATCH = 64
NETWORK = Path(__file__).parents[1] / "examples/network.py"
# Every move is searched, as in OpenSpiel's games.
NO_SHORTCUTS = {f"selfplay.{key}": 0 for key in ["opening_moves", "long_openings", "greedy_games"]}
WRAPPED = f"""
import numpy, montano
model = montano.Model.builtin()
def evaluator(boards):
    values, policies = model.evaluate_batch(boards)
    return values, numpy.log(policies + 1e-30)
montano.gtp(evaluator, sims={SIMS})
"""

Evaluator = Callable[[Any], tuple[Any, Any]]


def need(*packages: str) -> None:
    for package in packages:
        if find_spec(package) is None:
            raise SkipError(f"this Python has no {package}")


@contextmanager
def one_core() -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def selfplay(_: Bench) -> Iterator[Row]:
    """Both have one core and no solver. Times are the processor's, of all threads."""
    need("montano", "torch", "pyspiel")
    import torch  # noqa: PLC0415

    torch.set_num_threads(1)
    torch.manual_seed(0)
    network = runpy.run_path(str(NETWORK))["Network"]()
    with one_core():
        own, own_share = rate(network.evaluate, play_montano, 256)
        peer, peer_share = rate(network.evaluate, play_open_spiel, 12)
    title = f"Self-play with the examples' network, {SIMS} simulations"
    yield Row(
        f"{title}, games a second", f"{own:.2f}", f"OpenSpiel: {peer:.2f}", f"{own / peer:.1f}×"
    )
    yield Row(
        f"{title}, time in the network", f"{own_share:.0%}", f"OpenSpiel: {peer_share:.0%}", ""
    )


def rate(
    network: Evaluator, play: Callable[[Evaluator, int], None], games: int
) -> tuple[float, float]:
    """The games a second, and the network's share of the time."""
    inside = 0.0

    def timed(boards: object) -> tuple[Any, Any]:
        nonlocal inside
        started = time.thread_time()
        answer = network(boards)
        inside += time.thread_time() - started
        return answer

    started = time.process_time()
    play(timed, games)
    seconds = time.process_time() - started
    return games / seconds, inside / seconds


def play_montano(evaluator: Evaluator, games: int) -> None:
    import montano  # noqa: PLC0415

    with tempfile.TemporaryDirectory() as folder:
        totals = montano.selfplay(
            folder, games, evaluator=evaluator, batch=BATCH, sims=SIMS, exact=0, set=NO_SHORTCUTS
        )
    require(totals.new_games == games and totals.positions > 55 * games, "Montano's games")


def play_open_spiel(evaluator: Evaluator, games: int) -> None:
    import numpy as np  # noqa: PLC0415
    import pyspiel  # noqa: PLC0415
    from open_spiel.python.algorithms import mcts  # noqa: PLC0415

    # Its search asks for a value and a prior apart. The cache also spares it earlier moves' leaves.
    @lru_cache(maxsize=2**16)
    def infer(planes: tuple[float, ...]) -> tuple[float, Any]:
        values, logits = evaluator(np.array(planes, bool).reshape(1, 3, 8, 8)[:, 1:])
        return values.item() / 64, logits[0].numpy()

    class Guide:
        def evaluate(self, state: pyspiel.State) -> list[float]:
            value = infer(tuple(state.observation_tensor()))[0]
            return [value, -value] if state.current_player() == 0 else [-value, value]

        def prior(self, state: pyspiel.State) -> list[tuple[int, float]]:
            actions = state.legal_actions()
            shares = np.exp(infer(tuple(state.observation_tensor()))[1][actions])
            return list(zip(actions, (shares / shares.sum()).tolist(), strict=True))

    game, rng = pyspiel.load_game("othello"), np.random.RandomState(0)
    puct = mcts.SearchNode.puct_value
    bot = mcts.MCTSBot(game, 1.5, SIMS, Guide(), False, rng, puct, dirichlet_noise=(0.25, 1))
    for _ in range(games):
        state = game.new_initial_state()
        infer.cache_clear()
        while not state.is_terminal():
            state.apply_action(bot.step(state))


def same_search(bench: Bench) -> Iterator[Row]:
    need("montano")
    wrapped = "gtp:" + shlex.join([sys.executable, "-c", WRAPPED])
    [match] = bench.run("match", wrapped, f"montano:sims={SIMS}", "--games", 600)
    require(match["forfeits"] == [0, 0], "the engine's games")
    yield Row(
        f"The built-in network as a Python evaluator, {match['games']} games at {SIMS} simulations",
        "`montano.gtp`",
        "itself",
        f"{match['score']:.1%} ({match['score_low']:.1%} to {match['score_high']:.1%})",
    )


def tree_batches(_: Bench) -> Iterator[Row]:
    need("montano")
    import numpy as np  # noqa: PLC0415

    import montano  # noqa: PLC0415

    def wrapped(boards: Any) -> tuple[Any, Any]:  # noqa: ANN401
        values, policies = montano.Model.builtin().evaluate_batch(boards)
        return values, np.log(policies + 1e-30)

    player = montano.Agent(evaluator=wrapped, sims=5000, batch=64)
    match = montano.match(player, "montano:sims=5000", games=300)
    yield Row(
        f"The built-in network in batches of 64 from one tree, {match.games} games",
        "5,000 simulations",
        "itself",
        f"{match.score:.1%} ({match.score_low:.1%} to {match.score_high:.1%})",
    )


def leaves(_: Bench) -> Iterator[Row]:
    """Self-play with an evaluator that does nothing, on every core."""
    need("montano")
    import numpy as np  # noqa: PLC0415

    import montano  # noqa: PLC0415

    values, logits, count = np.zeros(16_384, np.float32), np.zeros((16_384, 65), np.float32), 0

    def nothing(boards: Any) -> tuple[Any, Any]:  # noqa: ANN401
        nonlocal count
        count += len(boards)
        return values[: len(boards)], logits[: len(boards)]

    for batch in [256, 1024, 4096, 16_384]:
        with tempfile.TemporaryDirectory() as folder:
            count, started = 0, time.perf_counter()
            montano.selfplay(folder, max(batch, 2048), evaluator=nothing, batch=batch, sims=SIMS)
            speed = count / (time.perf_counter() - started)
        yield Row(f"Leaves a second, in batches of {batch:,}", f"{speed:,.0f}", "", "")


def arrays(_: Bench) -> Iterator[Row]:
    need("montano")
    import numpy as np  # noqa: PLC0415

    import montano  # noqa: PLC0415

    env, model = montano.BatchEnv(2000), montano.Model.builtin()
    boards = np.concatenate([env.step(env.random_actions()).boards for _ in range(50)])
    positions = [montano.Position.from_array(board) for board in boards]
    ways: list[Callable[[], object]] = [
        lambda: model.evaluate_batch(boards).values,
        lambda: [model.evaluate(position).score for position in positions],
        lambda: [model.evaluate(montano.Position.from_array(board)).score for board in boards],
    ]

    def speed(way: Callable[[], Any]) -> float:
        started = time.perf_counter()
        values = way()
        seconds = time.perf_counter() - started
        require(np.array_equal(values, model.evaluate_batch(boards).values), "the values")
        return len(boards) / seconds

    own, *loops = map(median, zip(*[map(speed, ways) for _ in range(5)], strict=True))
    for start, loop in zip(["`Position`s", "the same array"], loops, strict=True):
        yield Row(
            "`evaluate_batch`, boards a second",
            f"{own:,.0f}",
            f"a loop over `evaluate`, from {start}: {loop:,.0f}",
            f"{own / loop:.0f}×",
        )
