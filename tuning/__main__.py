"""`python -m tuning` tunes the judge, writes its adapter and prints the numbers that fit it."""

import argparse
import sys
from pathlib import Path

import torch
import yaml

from scoring.encoders.judge_network import JudgeNetwork
from scoring.encoders.pairs import PairMaker
from scoring.encoders.pretrained import JUDGE_ADAPTER, fetch, judge_name
from tuning import calibrating, examples, sources, training


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tuning")
    parser.add_argument(
        "--data", type=Path, default=Path("../shared/data"), help="the folder of marked data sets"
    )
    parser.add_argument(
        "--leave-out",
        choices=sources.SETS,
        action="append",
        default=[],
        help="tune without this set, to see what carries over to it",
    )
    parser.add_argument("--calibrate-only", action="store_true", help="keep the present adapter")
    parser.add_argument(
        "--last-round-only", action="store_true", help="go on from the present adapter"
    )
    options = parser.parse_args()
    splits = {name: sources.read_set(options.data, name) for name in sources.SETS}
    if not options.calibrate_only:
        used = [split.training for name, split in splits.items() if name not in options.leave_out]
        _tune(used, "-without-".join(["judge", *options.leave_out]), options.last_round_only)
    held_out = {name: split.held_out for name, split in splits.items()}
    companies = calibrating.fit_companies([*held_out["corpus"], *held_out["classroom"]])
    print(yaml.safe_dump(companies | calibrating.fit_references(held_out), sort_keys=False))


def _tune(sets: list[list[sources.Labelled]], name: str, last_round_only: bool) -> None:
    folder = fetch(judge_name())
    maker = PairMaker(folder)
    torch.manual_seed(0)
    network = JudgeNetwork(folder)
    rounds = list(range(len(training.RATES)))
    if last_round_only:
        network.load_adapter(JUDGE_ADAPTER)
        rounds = rounds[-1:]
    checkpoints = {number: Path("build", f"{name}-{number}.checkpoint") for number in rounds}
    Path("build").mkdir(exist_ok=True)
    leniency = training.new_leniency()
    for number, checkpoint in checkpoints.items():
        passes = examples.make_round(sets, maker, seed=number, with_twins=number == rounds[-1])
        before = training.snapshot(network)
        training.Tuning(network, maker, passes, training.RATES[number], leniency).run(checkpoint)
    training.average_with(network, before)
    training.save_adapter(network, JUDGE_ADAPTER)
    for checkpoint in checkpoints.values():
        checkpoint.unlink()
    print(f"Wrote {JUDGE_ADAPTER}.", file=sys.stderr)


if __name__ == "__main__":
    main()
