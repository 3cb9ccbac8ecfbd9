"""Compiling kernels with numba, and keeping the compiled code between runs."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.runtime import rtsys

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).parent.parent
_IMPORT = re.compile(r"^from (wordwh[\w.]*) import \(?\s*([\w,\s]+?)\s*\)?$", re.MULTILINE)


def compiled(**options: Any) -> Callable[[Function], Function]:
    """As `njit(cache=True, nogil=True)`, with three differences.

    numba renews a kernel only when its own file changes, though it inlines code from others. Here
    any change to a module that it imports counts too. Where no folder can be written, the kernel
    is compiled at each run, where numba would raise. And a cached kernel loads sooner.
    """

    def decorate(function: Function) -> Function:
        kernel = njit(nogil=True, **options)(function)
        with suppress(RuntimeError):
            kernel.enable_caching()
            files, digest = kernel._cache._cache_file, _source_digest(function.__module__)
            files._source_stamp = digest
            # The index is saved before the code, so after a kill it must not name the old code.
            files._data_name_pattern = files._data_name_pattern.replace("{", f"{digest[:8]}.{{")
            kernel._cache.load_overload = partial(_load_without_compiler, kernel._cache)
        return cast(Function, kernel)

    return decorate


def _load_without_compiler(kernel_cache: Any, signature: Any, context: Any) -> Any:
    """Compiled code needs only numba's allocator. numba would import its compiler, and SciPy."""
    rtsys.initialize(context)
    with kernel_cache._guard_against_spurious_io_errors():
        return kernel_cache._load_overload(signature, context)


@cache
def _source_digest(module: str) -> str:
    """Of a module of this package, and of all others that it imports at its top."""
    file = _ROOT.joinpath(*module.split(".")).with_suffix(".py")
    if not file.is_file():
        return ""
    source = file.read_text(encoding="utf-8")
    imported = [
        candidate
        for parent, names in _IMPORT.findall(source)
        for candidate in (parent, *(f"{parent}.{name}" for name in re.findall(r"\w+", names)))
    ]
    return sha256("".join([source, *map(_source_digest, imported)]).encode()).hexdigest()
