#!/bin/sh
# Installs PyTorch's CPU build for the given Python. Run it before `pip install .`.
# On Linux, pip would otherwise take the CUDA build, which is several GB and is never used.
set -u
python=${1:-python}
torch="$(grep '^torch==' "$(dirname "$0")/base.txt")+cpu"

[ "$(uname -s)" = Linux ] || exit 0

# From the index in TORCH_INDEX, or from wherever pip is set up to look.
"$python" -m pip install --no-deps ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} "$torch" 2>/dev/null \
    && exit 0

# From PyTorch's own index, which uv knows.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$python" -m pip install --quiet --target "$scratch" uv==0.13.15 \
    && "$scratch/bin/uv" pip install --python "$python" --no-cache --no-deps --torch-backend cpu "$torch" \
    && exit 0

echo "PyTorch's CPU build was not found, so pip will take the CUDA build, which is about 3 GB." >&2
echo "To avoid that, press Ctrl-C, and set TORCH_INDEX to an index that has $torch." >&2
