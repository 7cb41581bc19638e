from django.db import models
from django.utils import timezone


class Picture(models.Model):
    """For prompts. Its address is a digest of its bytes, so copies of a question share the row."""

    address = models.CharField(max_length=100, unique=True)
    data = models.BinaryField()  # WebP
    is_used = models.BooleanField(default=False)  # by a rubric version, which is then for good
    uploaded_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.address
