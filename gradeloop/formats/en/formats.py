"""How Django writes a time that no template formats."""

DATETIME_FORMAT = "j M Y, H:i"
