"""The site: settings, routes and the command line."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
TEMPLATE_FOLDERS = [_PACKAGE / "templates", _PACKAGE.parent / "templates"]  # a wheel, a checkout
CATALOGUE_FOLDER = _PACKAGE / "locale"
