"""Packages whose names load on first use, so that a light part never pays for a heavy one."""

import sys
from collections.abc import Callable, Container
from importlib import import_module


def on_first_use(
    package: str, *homes: str, modules: Container[str] = ()
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Its `__all__` are sought in the homes, in order.

    `modules` are its own, which are imported when they are named.
    """
    names = vars(sys.modules[package])

    def find(name: str) -> object:
        if name in modules:
            return import_module(f"{package}.{name}")
        for home in map(import_module, homes if name in names["__all__"] else ()):
            if hasattr(home, name):
                return names.setdefault(name, getattr(home, name))
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: sorted({*names, *names["__all__"]})
