"""Watching a site: checks, the status page, health routes, metrics and logs."""
