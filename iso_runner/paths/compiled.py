"""The decorators for the few loops that must run at the speed of C."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so they need not count references to the arrays that they pass around.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_MAY_COMPILE = ContextVar("may compile", default=True)


@cache
def _fingerprint(folder: Path) -> int:
    sources = sorted({*folder.glob("*.py"), *Path(__file__).parent.glob("*.py")})
    return zlib.crc32(b"".join(source.read_bytes() for source in sources))


class NotCompiledError(Exception):
    pass


@contextmanager
def without_compiling() -> Iterator[None]:
    """On this thread, a kernel that could be kept on disk and is not there raises NotCompiledError."""
    token = _MAY_COMPILE.set(False)
    try:
        yield
    finally:
        _MAY_COMPILE.reset(token)


class _Cache(FunctionCache):
    def load_overload(self, signature: object, context: object) -> object:
        """numba would first ready its whole compiler, which takes 0.3 s and 40 MB. Only a miss needs that."""
        compiled = None
        with suppress(OSError):
            compiled = self._load_overload(signature, context)  # type: ignore[no-untyped-call]
        if compiled is None and not _MAY_COMPILE.get():
            raise NotCompiledError
        return compiled

    def save_overload(self, *compiled: object) -> None:
        with suppress(OSError):  # a full disk only means compiling again next time
            super().save_overload(*compiled)  # type: ignore[no-untyped-call]


def kernel(function: Function) -> Function:
    """Compiles on first use, and keeps the result on disk if it can."""
    # numba watches only a kernel's own file. Renaming it also drops the cache when one that it calls changes.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename).parent):x}"
    compiled = numba.jit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # no folder can be written to
        compiled._cache = _Cache(function)  # type: ignore[no-untyped-call]
    return cast(Function, compiled)


def of_one_signature(compiled: Function) -> Function:
    """For a kernel that is always given the same types. Finding them out takes longer than a short search."""
    entry: Any = None

    def call(*arguments: object) -> object:
        nonlocal entry
        entry = entry or compiled.compile(tuple(map(numba.typeof, arguments)))  # type: ignore[attr-defined]
        return entry(*arguments)

    return cast(Function, call)


def inner(function: Function) -> Function:
    """For what kernels call. It is inlined, since a call would copy every array of a named tuple."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)
