"""Settings that shorten a command. They hold for the whole process, so the Python API has none."""

import gc
import os
import sys
import threading

STARTUP_SECONDS = 3


def start_quickly() -> None:
    # Imports make many objects and no garbage, so the collector waits until they are over.
    def resume_collecting() -> None:
        gc.freeze()
        gc.enable()

    gc.disable()
    timer = threading.Timer(STARTUP_SECONDS, resume_collecting)
    timer.daemon = True
    timer.start()
    # No command multiplies large matrices, and idle BLAS threads spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.meta_path.insert(0, _WithoutPandas())


class _WithoutPandas:
    """No command needs pandas, but Arrow spends a quarter of a second importing it if it can."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        # Dask may look, or it would warn that its workers have a package that this side lacks.
        if name == "pandas" and "dask" not in sys.modules:
            raise ModuleNotFoundError("wordwh's commands do not use pandas", name=name)
