"""Random draws inside kernels, by SplitMix64.

Its whole state is one number, so each task can have a stream of its own, and a result does not
depend on how tasks are shared among workers.
"""

from hashlib import sha256

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.compiling import inlined

Stream = NDArray[np.uint64]


def new_stream(name: str) -> Stream:
    return np.frombuffer(sha256(name.encode()).digest(), "<u8")[:1].copy()


@inlined
def random_below(stream: Stream, bound: int) -> np.uint64:
    return np.uint64(np.int64(uniform(stream) * bound))


@inlined
def uniform(stream: Stream) -> float:
    stream[0] = bits = stream[0] + uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ bits >> uint64(31)) >> uint64(11))) * 2.0**-53
