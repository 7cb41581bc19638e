import io

from PIL import Image, ImageDraw


def picture_file(kind="PNG", size=(360, 160), **options):
    """A drawing of a triangle."""
    image, file = Image.new("RGB", size, "white"), io.BytesIO()
    width, height = size
    corners = [(10, height - 10), (width - 10, height - 10), (width - 10, 10)]
    ImageDraw.Draw(image).polygon(corners, fill="lightblue", outline="navy")
    image.save(file, kind, **options)
    return file.getvalue()
