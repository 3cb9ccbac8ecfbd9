"""Downloads: any address the user gives, and the pinned ones that are verified and cached."""

import os
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordwh.errors import UserError
from wordwh.limits import MAX_DOWNLOAD_SECONDS, MAX_SILENT_SECONDS
from wordwh.mentions import command


class Pin(NamedTuple):
    url: str
    sha256: str


PINNED = {
    "enable": Pin(
        "https://raw.githubusercontent.com/henrywallace/games/"
        "8407a721b8b904b861b1dc71233cc8370dbe6673/boggle/enable1.txt",
        "a392640f14602fcbb36779eb6671d170260c06d43f41c16383e7f0e35b221b4a",
    )
}

_LOGIN = re.compile(r"(?<=://)[^/]*@")
_SECRET_PARAMETER = re.compile(
    r"([?&][^=&]*(?:auth|credential|key|pass|secret|sig|token)[^=&]*=)[^&]*", re.IGNORECASE
)
_WAY_OUT = "Try again, or download the file another way and pass its path instead"


def without_credentials(url: str) -> str:
    return _SECRET_PARAMETER.sub(r"\1hidden", _LOGIN.sub("", url))


def blocks(url: str, way_out: str = _WAY_OUT) -> Iterator[bytes]:
    """The body at `url`, as it arrives."""
    import requests
    import urllib3.exceptions as faults

    deadline = time.monotonic() + MAX_DOWNLOAD_SECONDS
    # The libraries' own messages quote the address, credentials and all, so none is passed on.
    try:
        with requests.get(url, stream=True, timeout=MAX_SILENT_SECONDS) as response:
            response.raise_for_status()
            # read1 returns whatever has come, so a trickle cannot outlast the deadline.
            while time.monotonic() < deadline:
                if not (block := response.raw.read1(1 << 16, decode_content=True)):
                    return
                yield block
        cause = f"it had not ended after {MAX_DOWNLOAD_SECONDS} seconds"
    except requests.HTTPError:
        cause = f"the server answered {response.status_code} {response.reason}"
    except (requests.Timeout, faults.TimeoutError):
        cause = f"the server was silent for {MAX_SILENT_SECONDS} seconds"
    except requests.exceptions.SSLError:
        cause = "no secure connection could be made"
    except requests.ConnectionError:
        cause = "the server could not be reached (is this machine offline?)"
    except requests.TooManyRedirects:
        cause = "it redirects without end"
    except ValueError:
        cause = "it is not a valid address"
    except (requests.RequestException, faults.HTTPError):
        cause = "the download was cut short"
    raise UserError(f"could not download {without_credentials(url)}: {cause}. {way_out}.")


def fetch_pinned(
    name: str, save: Callable[[str, Iterator[bytes], Path], object]
) -> tuple[str, Path]:
    """The address of a known list and its verified copy, which `save` writes if none is cached."""
    import pooch

    pin = PINNED[name]
    url = os.environ.get(f"WORDWH_{name.upper()}_URL") or pin.url
    origin = without_credentials(url)
    cache = os.environ.get("WORDWH_CACHE") or pooch.os_cache("wordwh")
    way_out = f"{_WAY_OUT} of {name}, as in {command('ingest dictionary', 'FILE', name=name)}"

    def downloader(url: str, draft: str, _: object) -> None:
        save(origin, blocks(url, way_out), Path(draft))

    pooch.get_logger().setLevel("ERROR")
    try:
        path = pooch.retrieve(url, pin.sha256, f"{name}.txt", cache, downloader=downloader)
    except ValueError:
        raise UserError(
            f"what came from {origin} does not have the pinned SHA-256 {pin.sha256}, "
            f"so it was thrown away. {way_out}."
        ) from None
    except OSError as error:
        raise UserError(
            f"could not keep {name} in the folder {cache}: {error.strerror or 'no permission'}. "
            "Set WORDWH_CACHE to a folder that you can write to."
        ) from None
    return origin, Path(path)
