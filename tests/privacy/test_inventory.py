from django.apps import apps

from privacy.inventory import KINDS

NOT_OURS = {"lti_consumer", "waffle", "config_models"}


def test_every_model_is_classified_once():
    """For a new one, also decide what `export`, `erasure` and `expiry` do with it."""
    ours = [
        model._meta.label for model in apps.get_models() if model._meta.app_label not in NOT_OURS
    ]
    assert sorted(label for kind in KINDS for label in kind.labels) == sorted(ours)
