"""Keeping a site running: monitoring, the doctor, backup and restore."""
