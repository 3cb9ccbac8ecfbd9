"""Compiling kernels with numba, and keeping the compiled code between runs."""

import ast
import pickle
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import resolve_name
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import config, njit

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).parent.parent

# Kernels use machine instructions and integers that wrap, so they cannot run as plain Python.
setattr(config, "DISABLE_JIT", False)  # noqa: B010

# For a kernel's small helpers. They allocate nothing, so need none of numba's reference counting.
inlined = njit(forceinline=True, _nrt=False, error_model="numpy")
# For helpers that only kernels call. With no entry point for Python, they compile sooner.
internal = njit(_nrt=False, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)


def compiled(**options: Any) -> Callable[[Function], Function]:
    """As `njit(cache=True, nogil=True)`, but the cache is never stale and never stops a command."""

    def decorate(function: Function) -> Function:
        # numba renews a kernel only when its own file changes, though it inlines code from others.
        # It names the cache's files after the function, so the name is made to cover those too.
        function.__qualname__ += f"_{_source_digest(function.__module__)}"
        kernel = njit(nogil=True, **options)(function)
        with suppress(RuntimeError):  # No folder can be written, so each run compiles.
            kernel.enable_caching()
            with suppress(AttributeError, ImportError):  # This numba differs, so keeps its own.
                kernel._cache = _CheckedCache(kernel._cache)
        return cast(Function, kernel)

    return decorate


class _CheckedCache:
    """numba's cache of one kernel, but quicker to load, and a damaged file is compiled again.

    All that it needs of numba's internals is looked up here, so a missing one shows at once.
    """

    def __init__(self, plain: Any) -> None:
        from numba.core.runtime import rtsys
        from numba.core.serialize import dumps

        self.cache_path, self.flush = plain.cache_path, plain.flush
        self._start_allocator = rtsys.initialize
        self._load, self._save = plain._load_overload, plain.save_overload
        # Damaged machine code would crash the process, so it is stored with zlib's checksum.
        files = plain._cache_file
        load, save = files.load, files.save
        files.load = lambda key: (data := load(key)) and pickle.loads(zlib.decompress(data))
        files.save = lambda key, code: save(key, zlib.compress(dumps(code), level=1))

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Compiled code needs only the allocator. numba would import its compiler, and SciPy."""
        try:
            self._start_allocator(context)
            return self._load(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(Exception):  # The disk is full, or a damaged index could not be replaced.
            self._save(signature, code)


def _source_digest(module: str) -> str:
    """Of a module of this package, and of all that it imports, directly or through others."""
    sources: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        if (name := waiting.pop()) not in sources:
            sources[name], imported = _source_and_imports(name)
            waiting += imported
    return sha256(b"".join(sources.values())).hexdigest()[:12]


@cache
def _source_and_imports(module: str) -> tuple[bytes, list[str]]:
    """Both are empty for a name that is no module of this package."""
    path = _ROOT.joinpath(*module.split("."))
    file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    if module.partition(".")[0] != __package__ or not file.is_file():
        return b"", []
    source, package = file.read_bytes(), ".".join(file.parent.relative_to(_ROOT).parts)
    return source, list(_imports(ast.parse(source), package))


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    """Those outside functions, since a kernel can use only its module's globals."""
    if isinstance(node, ast.Import):
        yield from (it.name for it in node.names)
    elif isinstance(node, ast.ImportFrom):
        parent = resolve_name("." * node.level + (node.module or ""), package)
        yield from (parent, *(f"{parent}.{it.name}" for it in node.names))
    elif not isinstance(node, ast.FunctionDef | ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, package)
