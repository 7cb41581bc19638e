"""Text in, score and evidence out. Nothing here knows of Django.

`scoring.grader` is the interface and is light to import. `scoring.default` implements it and
brings in ONNX Runtime, so the web process never imports it.
"""

import os

# ONNX Runtime reports to Microsoft unless this is set before it is imported. Its own
# `disable_telemetry_events` comes too late for the first event.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# The hub's client would otherwise describe this machine's libraries in its requests.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
