"""What `serve` starts: `python -m wordwh.web WAREHOUSE WAIT [PORT]`."""

import sys
from pathlib import Path

from wordwh.web.limits import Limits
from wordwh.web.server import run

if __name__ == "__main__":
    warehouse, wait, *port = sys.argv[1:]
    run(Path(warehouse), float(wait), int(port[0]) if port else None, Limits())
