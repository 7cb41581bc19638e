import pytest
from django.core.files.uploadedfile import SimpleUploadedFile


class Importer:
    """Goes through an import page as a browser would."""

    def __init__(self, client, url):
        self.client, self.url = client, url

    def preview(self, content, name="sheet.csv", **others):
        files = {
            field: SimpleUploadedFile(name, data.encode() if isinstance(data, str) else data)
            for field, data in {"file": content, **others}.items()
        }
        return self.client.post(self.url, files)

    def send(self, preview, **fields):
        return self.client.post(self.url, {"parcel": preview.context["parcel"], **fields})

    def save(self, preview):
        shown = {
            name: value
            for name, value in preview.context["choice"].cleaned_data.items()
            if value is not False and value is not None
        }
        return self.send(preview, save=preview.context["shown"], **shown)


@pytest.fixture
def importer(client, teacher):
    client.force_login(teacher)
    return lambda url: Importer(client, url)
