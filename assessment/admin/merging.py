"""Saving a page that has been open for a while keeps what colleagues have changed since."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest


class MergingForm(forms.BaseForm):
    """Each field also posts the value that the page showed.

    A field that the sender left alone takes today's value. One that both changed is refused once.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._contested: list[str] = []
        names = list(self.merged_fields())
        if self.is_bound:
            if not any(self.add_initial_prefix(name) in self.data for name in names):
                return
            self.data = self.data.copy()  # type: ignore[attr-defined]
        for name in names:
            self.fields[name].show_hidden_initial = True
            if self.is_bound:
                self._merge(self[name])

    def merged_fields(self) -> Iterable[str]:
        for name, field in self.fields.items():
            if name in self.initial and not (field.disabled or field.widget.is_hidden):
                yield name

    def clean(self) -> dict[str, Any] | None:
        cleaned = super().clean()
        for name in self._contested:
            self.add_error(
                name,
                "Somebody changed this while you had the page open. What you typed is still here: "
                "save again to replace their change.",
            )
        return cleaned

    def _merge(self, bound: forms.BoundField) -> None:
        field, now, typed = bound.field, _plain(bound.initial), _plain(bound.data)
        hidden = field.hidden_widget()
        seen = _plain(hidden.value_from_datadict(self.data, self.files, bound.html_initial_name))
        if not field.has_changed(now, seen):
            return
        try:
            is_edited = field.has_changed(field.to_python(seen), typed)
        except forms.ValidationError:  # what the page showed has been deleted
            is_edited = typed != seen
        if not is_edited:
            self._post(bound.html_name, field.prepare_value(now))
        elif field.has_changed(now, typed):
            self._contested.append(bound.name)
        self._post(bound.html_initial_name, field.prepare_value(now))

    def _post(self, key: str, value: Any) -> None:
        values = value if isinstance(value, list) else ["" if value is None else value]
        self.data.setlist(key, [str(item) for item in values])  # type: ignore[attr-defined]


def merging(form: type[Any]) -> type[Any]:
    metaclass: Any = type(form)
    merged: Any = metaclass(form.__name__, (MergingForm, form), {})
    merged.base_fields = form.base_fields  # an admin may have narrowed their choices
    return merged


class MergingAdmin:
    """For a `ModelAdmin`: its change form merges, and so do those of its inlines."""

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)  # type: ignore[misc]
        return merging(form) if obj else form

    def get_formsets_with_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        for formset, inline in super().get_formsets_with_inlines(request, obj):  # type: ignore[misc]
            formset.form = merging(formset.form)
            yield formset, inline


def _plain(value: Any) -> Any:
    """A browser sends a line break as two characters."""
    return value.replace("\r\n", "\n").strip() if isinstance(value, str) else value
