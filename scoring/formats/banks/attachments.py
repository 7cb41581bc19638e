"""The picture files that come with a bank, found by the addresses in its prompts."""

import base64
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from scoring.errors import InputError
from scoring.formats.pictures import Picture, read_picture

MAX_PICTURES = 500  # in one file
# How Moodle and Canvas begin the address of a file that they export.
_BASE = re.compile(r"^(@@PLUGINFILE@@|\$IMS[-_]CC[-_]FILEBASE\$)?(\.{0,2}/)*")


@dataclass(frozen=True)
class Attachments:
    files: Mapping[str, bytes] = field(default_factory=dict)  # by path
    folder: str = ""  # of the file that names them
    _read: dict[bytes, Picture] = field(default_factory=dict)  # shared by the whole bank

    def beside(self, path: str) -> "Attachments":
        return replace(self, folder=posixpath.dirname(path))

    def with_files(self, files: Mapping[str, bytes]) -> "Attachments":
        return replace(self, files=files, folder="") if files else self

    def picture(self, address: str) -> Picture:
        """Nothing is fetched. Raises `InputError` if the file is missing or unfit."""
        data = self._data(address)
        if data not in self._read:
            if len(self._read) >= MAX_PICTURES:
                raise InputError(f"One import takes {MAX_PICTURES} pictures.")
            self._read[data] = read_picture(data)
        return self._read[data]

    def _data(self, address: str) -> bytes:
        if address.startswith("data:"):
            return decoded(unquote(address.partition(",")[2]))
        path = unquote(re.split("[?#]", address)[0])
        near = posixpath.normpath(posixpath.join(self.folder, path))
        tail = "/" + _BASE.sub("", path)
        ending_so = sorted((name for name in self.files if f"/{name}".endswith(tail)), key=len)
        for name in (near, *ending_so):
            if name in self.files:
                return self.files[name]
        raise InputError("It is not in the file.")


def decoded(text: str) -> bytes:
    """Broken Base64 gives no bytes, which are then no picture."""
    try:
        return base64.b64decode(text)
    except ValueError:
        return b""
