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
from wordwh.compiling import compiled
from wordwh.{constants} import STEP

@compiled()
def stepped(number):
    return number + STEP
"""
USE = "from wordwh.kernel import stepped; print(stepped(1), len(stepped.stats.cache_hits))"


@pytest.fixture
def install(tmp_path):
    """A package with one kernel, which inlines a value from another module."""
    package = tmp_path / "wordwh"
    package.mkdir()
    shutil.copy(Path(wordwh.__file__).with_name("compiling.py"), package)
    (package / "__init__.py").touch()
    (package / "kernel.py").write_text(KERNEL.format(constants="steps"))
    (package / "steps.py").write_text("STEP = 1\n")
    return package


def used(package, **variables):
    """The kernel's result, and whether it came from the cache."""
    environment = {name: it for name, it in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    done = subprocess.run(
        [sys.executable, "-B", "-c", USE],
        cwd=package.parent,
        env=environment | variables,
        capture_output=True,
        text=True,
    )
    return done.stdout.split() or done.stderr


@pytest.mark.slow
def test_a_change_to_an_imported_module_renews_the_cached_kernel(install):
    assert [used(install), used(install)] == [["2", "0"], ["2", "1"]]

    (install / "steps.py").write_text("STEP = 5\n")

    assert used(install) == ["6", "0"]


def test_a_kernel_runs_where_no_folder_can_be_written(install):
    (install / "__pycache__").touch()  # A file in its place stops root too.
    nowhere = str(install / "__pycache__" / "home")

    assert used(install, HOME=nowhere, XDG_CACHE_HOME=nowhere) == ["2", "0"]


@pytest.mark.kernel
@pytest.mark.skipif(not numba.config.BOUNDSCHECK, reason="only `make test-bounds` checks indexes")
def test_the_checked_run_really_checks():
    with pytest.raises(IndexError):
        compiled()(lambda values: values[3])(np.zeros(3))
