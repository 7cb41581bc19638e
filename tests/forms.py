"""Sends a page's form back as a browser would."""

from html.parser import HTMLParser


class Tab(HTMLParser):
    """What a browser would post for the inputs and selects of a page."""

    def __init__(self, page):
        super().__init__()
        self.values = {}
        self.feed(page.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "select":
            self._select = attrs["name"]
        elif tag == "option" and "selected" in attrs:
            self.values[self._select] = attrs["value"]
        elif tag == "input" and "name" in attrs and attrs["type"] != "submit":
            if attrs["type"] != "checkbox":
                self.values[attrs["name"]] = attrs.get("value", "")
            elif "checked" in attrs:
                self.values[attrs["name"]] = "on"


def save_settings(client, activity, changes=None, **rules):
    """`changes` has the page's fields by name. `rules` are those of the first question."""
    address = f"/admin/assessment/activity/{activity.pk}/change/"
    typed = {f"assignments-0-{name}": value for name, value in rules.items()}
    return client.post(address, Tab(client.get(address)).values | typed | (changes or {}))
