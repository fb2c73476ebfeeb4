"""The Python package's batched environment. All three replay the same random games."""

import time
from collections.abc import Callable, Iterator
from statistics import median

from harness import Bench, Row, SkipError, require

ROUNDS = 5
PLIES = 60
# Each batched environment is given the size that suits it best.
SIZES = [1024, 4096, 16384]


def steps(bench: Bench) -> Iterator[Row]:
    try:
        measures = [contestants(size) for size in SIZES]
    except ImportError as error:
        raise SkipError(f"this Python has no {error.name}") from None
    rounds = [[[measure() for measure in three] for three in measures] for _ in range(ROUNDS)]
    own, by_pgx, by_spiel = (
        max(median(rates[size][who] for rates in rounds) for size in range(len(SIZES)))
        for who in range(3)
    )
    yield Row(
        "Steps a second of a batched environment",
        f"{own:,.0f}",
        f"pgx: {by_pgx:,.0f}; OpenSpiel: {by_spiel:,.0f}",
        f"{own / max(by_pgx, by_spiel):.0f}× the faster",
    )


def contestants(size: int) -> list[Callable[[], float]]:
    """Montano, pgx and OpenSpiel, as functions that return steps a second."""
    import jax  # noqa: PLC0415
    import numpy as np  # noqa: PLC0415
    import pgx  # noqa: PLC0415
    import pyspiel  # noqa: PLC0415

    import montano  # noqa: PLC0415

    jax.config.update("jax_platforms", "cpu")
    env, script = montano.BatchEnv(size, auto_reset=False), []
    for _ in range(PLIES):
        script.append(env.random_actions())
        end = env.step(script[-1])
    going_on = ~end.done

    def ours() -> float:
        env.reset()
        started = time.perf_counter()
        for actions in script:
            step = env.step(actions)
        elapsed = time.perf_counter() - started
        require(np.array_equal(step.boards, end.boards), "Montano's boards")
        return size * PLIES / elapsed

    othello = pgx.make("othello")
    start = jax.jit(jax.vmap(othello.init))(jax.random.split(jax.random.key(0), size))
    on_device = [jax.device_put(actions) for actions in script]
    compiled = jax.jit(jax.vmap(othello.step)).lower(start, on_device[0]).compile()

    def by_pgx() -> float:
        state, started = start, time.perf_counter()
        for actions in on_device:
            state = compiled(state, actions)
        jax.block_until_ready(state)
        elapsed = time.perf_counter() - started
        boards = np.asarray(state.observation).transpose(0, 3, 1, 2)
        require(np.array_equal(boards[going_on], end.boards[going_on]), "pgx's boards")
        return size * PLIES / elapsed

    game, games = pyspiel.load_game("othello"), np.array(script).T[going_on][:500].tolist()

    def by_spiel() -> float:
        """It gives the legal moves, and is spared the boards."""
        states, started = [game.new_initial_state() for _ in games], time.perf_counter()
        for state, actions in zip(states, games, strict=True):
            for action in actions:
                state.apply_action(action)
                state.legal_actions()
        elapsed = time.perf_counter() - started
        last = end.boards[going_on][len(games) - 1].ravel().tolist()
        require(states[-1].observation_tensor()[64:] == last, "OpenSpiel's board")
        return len(games) * PLIES / elapsed

    return [ours, by_pgx, by_spiel]
