"""Accuracy and speed, measured on request: `python -m benchmarks NAME`."""
