import os
import subprocess
import sys


def test_onnx_runtime_keeps_no_device_id_and_no_events_to_send(tmp_path):
    folders = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    environment = os.environ | folders | {"ORT_DISABLE_TELEMETRY": "0"}
    subprocess.run(
        [sys.executable, "-c", "import scoring.encoders.encoder"], env=environment, check=True
    )
    assert list(tmp_path.rglob("*onnxruntime*")) == []
