"""What `serve` starts: `python -m wordwh.web WAREHOUSE WAIT read-only|saving [PORT]`."""

import sys
from pathlib import Path

from wordwh.web.limits import Limits
from wordwh.web.server import run

if __name__ == "__main__":
    warehouse, wait, mode, *port = sys.argv[1:]
    run(Path(warehouse), float(wait), int(port[0]) if port else None, Limits(), mode == "read-only")
