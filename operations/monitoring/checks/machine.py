"""The room on this machine's disks, and the address under which it is reached."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

from operations.monitoring.findings import Finding, Level, fault, ok, warning

GIGABYTE = 10**9
FULL_BYTES = GIGABYTE // 2  # about one fine-tuned grader
LOW_BYTES = 2 * GIGABYTE
HTTPS_FIX = "Put a proxy with a certificate in front, and set `GRADELOOP_URL` to its https address."


def disk() -> Iterator[Finding]:
    folders = [Path(settings.MEDIA_ROOT), settings.HOME]
    by_device = {folder.stat().st_dev: folder for folder in folders if folder.exists()}
    for folder in by_device.values():
        free = shutil.disk_usage(folder).free
        text = f"{folder} has {free / GIGABYTE:,.1f} GB free."
        if free < LOW_BYTES:
            level = Level.FAULT if free < FULL_BYTES else Level.WARNING
            yield Finding(level, text, "Make room on that disk, or enlarge it.")
        else:
            yield ok(text)


def address() -> Iterator[Finding]:
    url = urlsplit(settings.SITE_URL)
    shown = f"{url.scheme}://{url.netloc.rpartition('@')[2]}"
    if url.scheme == "https":
        yield ok(f"The site is at {shown}.")
    elif url.hostname in ("localhost", "127.0.0.1", "::1"):
        yield warning(f"The site is at {shown}, which only this machine can reach.", HTTPS_FIX)
    else:
        yield fault(f"The site is at {shown}, so answers and passwords travel openly.", HTTPS_FIX)
