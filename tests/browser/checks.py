from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=60_000)
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "preload": False}


def faults(page):
    """What is wrong with the page for somebody with a screen reader or a small phone."""
    shown = page.frames[-1]  # the tool's frame, in a platform's page
    found = [fault["id"] for fault in Axe().run(shown, options=WCAG).response["violations"]]
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    if shown.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("scrolls sideways")
    page.set_viewport_size(size)
    return found
