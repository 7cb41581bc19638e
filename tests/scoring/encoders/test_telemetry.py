import os
import subprocess
import sys


def test_no_library_reports_on_its_use(tmp_path):
    folders = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    switches = {"ORT_DISABLE_TELEMETRY": "0", "HF_HUB_DISABLE_TELEMETRY": "0"}
    script = (
        "import scoring.encoders.encoder, huggingface_hub.constants as hub\n"
        "assert hub.HF_HUB_DISABLE_TELEMETRY"
    )
    subprocess.run([sys.executable, "-c", script], env=os.environ | folders | switches, check=True)
    assert list(tmp_path.rglob("*onnxruntime*")) == []  # no device id, and no events to send
