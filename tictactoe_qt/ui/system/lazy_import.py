"""Lets a library import a module that it will not use, without running that module."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader
from types import ModuleType


def load_on_first_use(name: str) -> None:
    sys.meta_path.insert(0, _LazyFinder(name))


class _LazyFinder:
    def __init__(self, name: str) -> None:
        self._name = name

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name == self._name else None
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec
