import argparse
import importlib
import json
import sys
from pathlib import Path

import yaml

from scoring.errors import GradeloopError

NAMES = ("accuracy", "calibration", "latency", "learning")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--data", type=Path, default=Path("../shared/data"), help="the folder of marked data sets"
    )
    options = parser.parse_args()
    try:
        figures = importlib.import_module(f"benchmarks.{options.name}").run(options.data)
    except GradeloopError as error:
        sys.exit(f"benchmarks: {error}")
    print(json.dumps(figures) if options.json else yaml.safe_dump(figures, sort_keys=False))


main()
