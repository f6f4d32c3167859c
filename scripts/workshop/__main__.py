import argparse
from pathlib import Path

from scripts.workshop.folder import write_workshop

parser = argparse.ArgumentParser("workshop", description="Write the workshop as a static folder.")
parser.add_argument("--out", type=Path, required=True, metavar="DIR")
out = parser.parse_args().out.resolve()
first_visit = write_workshop(out)
print(f"The workshop is in {out}. A first visit downloads {first_visit / 1e6:.1f} MB.")
