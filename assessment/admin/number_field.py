"""A number as teachers type it, with a decimal point or a decimal comma."""

import re
from typing import Any

from django import forms

from scoring.scale import format_score

THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")


class NumberBox(forms.TextInput):
    """Not `type="number"`: Chromium drops a comma that is typed there, and 0,5 becomes 5."""

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({"inputmode": "decimal", "autocomplete": "off", **(attrs or {})})

    def format_value(self, value: Any) -> str | None:
        return format_score(value) if isinstance(value, float) else super().format_value(value)


class NumberField(forms.FloatField):
    widget = NumberBox

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = value.strip()
            if THOUSANDS_OR_DECIMALS.fullmatch(value):
                raise forms.ValidationError(
                    f"{value} can be read in two ways. Type {value.replace(',', '')} or "
                    f"{value.replace(',', '.')}."
                )
            value = value.replace(",", ".")
        return super().to_python(value)
