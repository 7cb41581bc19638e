from django import forms

from privacy.retention import MAX_DAYS, MIN_DAYS


class RetentionForm(forms.Form):
    days = forms.IntegerField(
        label="Days to keep an answer",
        min_value=MIN_DAYS,
        max_value=MAX_DAYS,
        help_text=f"At least {MIN_DAYS}. Nothing is saved before you have seen what would go.",
    )
