"""Does searching for the floor give what is stored, in time? Run: python -m benchmarks.floor

It runs the command as a user would, with nothing compiled. A miss makes the exit status 1.
A number after the command searches a smaller pack, with so many cards each.
"""

import sys

from benchmarks.totals import recomputes
from bridgeviz.play import floor

SECONDS = 300

if __name__ == "__main__":
    cards = int(sys.argv[1]) if sys.argv[1:] else 13
    sys.exit(not recomputes("floor", cards, floor.FILE, SECONDS, floor.NEEDED_MB))
