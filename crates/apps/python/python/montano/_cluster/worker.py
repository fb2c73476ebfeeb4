"""A worker's end."""

from functools import lru_cache

import ray

from .._native import Model, perform


# A generation plays with a new model and at most two older ones.
@lru_cache(maxsize=3)
def _fetch(model: "ray.ObjectRef[Model]") -> Model:
    return ray.get(model)


def play(task: str, models: "list[ray.ObjectRef[Model]]") -> bytes:
    return perform(task, [_fetch(model) for model in models])
