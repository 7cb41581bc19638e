"""Unpacks the XML in a zip file, in memory and within limits."""

import io
import zipfile
import zlib

from scoring.errors import InputError
from scoring.formats.files import Upload

MAX_FILES = 5000
MAX_UNPACKED_BYTES = 50_000_000
# The other methods cannot be told to stop after so many bytes.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def is_archive(file: Upload) -> bool:
    return file.data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unpack(file: Upload, suffixes: tuple[str, ...]) -> dict[str, bytes]:
    """The members with one of the suffixes, by name. Pictures and the like stay packed."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            if len(archive.infolist()) > MAX_FILES:
                raise InputError(f"{file}: the archive holds more than {MAX_FILES:,} files")
            wanted = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(suffixes)
                and not member.filename.startswith("__MACOSX/")
            ]
            if sum(member.file_size for member in wanted) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 10**6
                raise InputError(f"{file}: unpacked, it is larger than the limit of {limit} MB")
            return {member.filename: _read(file, archive, member) for member in wanted}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise InputError(f"{file}: the file is damaged. Export or save it again") from error


def _read(file: Upload, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1 or member.compress_type not in _METHODS:
        raise InputError(f"{file}: the archive has a password or an unusual kind of compression")
    with archive.open(member) as packed:
        return packed.read(member.file_size + 1)  # a bare read() inflates past a false size
