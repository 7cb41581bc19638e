import io
import random

import pytest
from PIL import ExifTags, Image

from scoring.errors import InputError
from scoring.formats.pictures import MAX_STORED_BYTES, read_picture
from tests.pictures import picture_file


def saved(image, kind):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_stored_picture_keeps_its_address_when_it_is_read_again(kind):
    picture = read_picture(picture_file(kind))
    assert Image.open(io.BytesIO(picture.data)).size == (360, 160)
    assert read_picture(picture.data).address == picture.address


def test_photo_is_turned_upright_scaled_down_and_loses_its_notes():
    notes = Image.Exif()
    notes.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "A private name"})
    data = read_picture(picture_file("JPEG", (2000, 500), exif=notes)).data
    assert Image.open(io.BytesIO(data)).size == (400, 1600)
    assert b"private" not in data


def test_picture_that_does_not_compress_is_made_to_fit():
    noise = Image.frombytes("RGB", (800, 800), random.Random(1).randbytes(800 * 800 * 3))
    assert len(read_picture(saved(noise, "PNG")).data) <= MAX_STORED_BYTES


def test_sixteen_bit_grey_stays_grey():
    data = read_picture(saved(Image.new("I;16", (4, 4), 0x8000), "PNG")).data
    assert Image.open(io.BytesIO(data)).getpixel((0, 0)) == (128, 128, 128)


FAULTS = {
    "not a PNG": lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>",
    "damaged": lambda: picture_file()[:200],
    "limit of 10 MB": lambda: bytes(10_000_001),
    "25 million pixels": lambda: saved(Image.new("1", (5001, 5000)), "PNG"),
}


@pytest.mark.parametrize("message", FAULTS)
def test_unfit_picture_is_refused_with_its_cause(message):
    with pytest.raises(InputError, match=message):
        read_picture(FAULTS[message]())
