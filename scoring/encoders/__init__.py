"""Loads and runs pretrained models."""
