"""`requirements/cpu-torch.sh`, with stand-ins for pip and uv that only note how they are called."""

import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "requirements/cpu-torch.sh"
# Asked to install uv, it puts a copy of itself there.
STAND_IN = """#!/bin/sh
echo "$(basename "$0") $*" >> "$CALLS"
if [ "$5" = --target ]; then mkdir "$6/bin" && cp "$0" "$6/bin/uv"; exit; fi
[ "$(basename "$0")" = "$HAS_TORCH" ]
"""


@pytest.mark.parametrize(
    ("has_torch", "last_call", "warns"),
    [
        ("python", "python -m pip install --no-deps torch==", False),
        ("uv", "--torch-backend cpu torch==", False),
        ("nobody", "--torch-backend cpu torch==", True),
    ],
)
def test_cpu_build_comes_from_pip_or_else_uv_and_never_stops_the_install(
    tmp_path, has_torch, last_call, warns
):
    python, calls = tmp_path / "python", tmp_path / "calls"
    python.write_text(STAND_IN)
    python.chmod(0o755)
    variables = {"CALLS": str(calls), "HAS_TORCH": has_torch, "TORCH_INDEX": ""}
    ran = subprocess.run(
        ["sh", SCRIPT, python], env=os.environ | variables, capture_output=True, text=True
    )
    last = calls.read_text().splitlines()[-1]
    assert (ran.returncode, last_call in last, last.endswith("+cpu")) == (0, True, True)
    assert ("CUDA" in ran.stderr) == warns
