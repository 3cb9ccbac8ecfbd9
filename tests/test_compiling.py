import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import pytest

import wordwh
from wordwh.compiling import compiled

KERNEL = """
from wordwh.compiling import compiled, inlined
from wordwh.steps import (
    BASE,  # A comment, with (brackets).
    STEP,
)

@inlined
def added(numbers):
    return sum(numbers)

@compiled()
def stepped(number):
    return added((number, BASE, STEP))
"""
USE = "from wordwh.kernel import stepped; print(stepped(1), len(stepped.stats.cache_hits))"
COMPILED, CACHED = ["2", "0"], ["2", "1"]


@pytest.fixture
def install(tmp_path):
    """A package with one kernel, which inlines a value from another module."""
    package = tmp_path / "wordwh"
    package.mkdir()
    shutil.copy(Path(wordwh.__file__).with_name("compiling.py"), package)
    (package / "__init__.py").touch()
    (package / "kernel.py").write_text(KERNEL)
    (package / "steps.py").write_text("from .deep.sizes import STEP\nBASE = 0\n")
    (package / "deep").mkdir()
    (package / "deep" / "__init__.py").write_text("STEP = 1\n")
    (package / "deep" / "sizes.py").write_text(
        "if True:\n    import wordwh.deep as it\nSTEP = it.STEP"
    )
    return package


def used(package, before="", **variables):
    """The kernel's result, and whether it came from the cache."""
    environment = {name: it for name, it in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    done = subprocess.run(
        [sys.executable, "-B", "-c", f"{before}\n{USE}"],
        cwd=package.parent,
        env=environment | variables,
        capture_output=True,
        text=True,
    )
    return done.stdout.split() or done.stderr


@pytest.mark.slow
def test_a_change_to_an_imported_module_renews_the_cached_kernel(install):
    assert [used(install), used(install)] == [COMPILED, CACHED]

    (install / "deep" / "__init__.py").write_text("STEP = 5\n")

    assert used(install) == ["6", "0"]


def with_a_hole(content):
    middle = len(content) // 4
    return content[:middle] + bytes(512) + content[middle + 512 :]


@pytest.mark.slow
def test_a_damaged_cache_is_compiled_again_and_mended(install):
    used(install)
    for suffix, damaged in [("nbi", lambda _: b""), ("nbc", lambda _: b""), ("nbc", with_a_hole)]:
        [file] = install.glob(f"__pycache__/*.{suffix}")
        file.write_bytes(damaged(file.read_bytes()))

        assert used(install) == COMPILED
    assert used(install) == CACHED


@pytest.mark.slow
def test_a_numba_with_other_internals_still_caches_and_renews(install):
    renamed = """
from numba.core.caching import Cache
load = Cache._load_overload
del Cache._load_overload
def load_overload(cache, signature, context):
    context.refresh()
    return load(cache, signature, context)
Cache.load_overload = load_overload
"""
    assert [used(install, renamed), used(install, renamed)] == [COMPILED, CACHED]

    (install / "steps.py").write_text("BASE, STEP = 0, 5\n")

    assert used(install, renamed) == ["6", "0"]


@pytest.mark.slow
def test_kernels_are_compiled_even_if_numba_is_told_not_to(install):
    assert used(install, NUMBA_DISABLE_JIT="1") == COMPILED


def test_a_kernel_runs_where_no_folder_can_be_written(install):
    (install / "__pycache__").touch()  # A file in its place stops root too.
    nowhere = str(install / "__pycache__" / "home")

    assert used(install, HOME=nowhere, XDG_CACHE_HOME=nowhere) == COMPILED


@pytest.mark.kernel
@pytest.mark.skipif(not numba.config.BOUNDSCHECK, reason="only `make test-bounds` checks indexes")
def test_the_checked_run_really_checks():
    with pytest.raises(IndexError):
        compiled()(lambda values: values[3])(np.zeros(3))
