"""Simulated students, and the agent that learns from them which hint to give.

Only workers and benchmarks import this package: it brings in the grader and torch.
"""
