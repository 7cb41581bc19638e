import argparse
import importlib
import json
import signal
import sys
from pathlib import Path

import yaml

from scoring.errors import GradeloopError

NAMES = (
    *("accuracy", "asap", "bleu", "calibration", "classroom", "essay_guards", "essay_learner"),
    *("essay_limits", "essays", "faults", "finetuned_essays", "finetuning", "gaming", "growth"),
    *("hints", "hints_paper", "instructions", "judges", "kernels", "keystrokes", "latency"),
    *("load", "no_marks", "review", "robustness", "speed", "word_order"),
)
TAKEN_BY = {
    "seed": ("faults",),
    "count": (
        *("asap", "essay_guards", "faults", "finetuned_essays", "gaming", "hints", "judges"),
        *("instructions", "no_marks"),
    ),
    "marks": ("finetuned_essays",),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--data", type=Path, default=Path("../shared/data"), help="the folder of marked data sets"
    )
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="draw the plots there too")
    parser.add_argument("--seed", type=int, help="for `faults`: 0 unless given")
    parser.add_argument("--count", type=int, help="how many faults to cause, or answers to sample")
    parser.add_argument("--marks", type=int, help="how many essays to fine-tune on")
    options = parser.parse_args()
    given = {name: value for name in TAKEN_BY if (value := getattr(options, name)) is not None}
    for name in given:
        if options.name not in TAKEN_BY[name]:
            parser.error(f"--{name} is only for {', '.join(TAKEN_BY[name])}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers stop with it
    try:
        benchmark = importlib.import_module(f"benchmarks.{options.name}")
        figures = benchmark.run(options.data, **given)
    except GradeloopError as error:
        sys.exit(f"benchmarks: {error}")
    if options.plots and hasattr(benchmark, "plot"):
        options.plots.mkdir(parents=True, exist_ok=True)
        benchmark.plot(figures).savefig(options.plots / f"{options.name}.png", dpi=110)
    print(json.dumps(figures) if options.json else yaml.safe_dump(figures, sort_keys=False))


if __name__ == "__main__":
    main()
