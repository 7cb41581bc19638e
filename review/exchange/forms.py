from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from scoring.formats.files import DEFAULT_ENCODING, Upload

MAX_UPLOAD_BYTES = 15_000_000
SHEETS = ".csv,.tsv,.txt,.xlsx,.xls,.ods"
ENCODINGS = [
    (DEFAULT_ENCODING, "The usual ones (UTF-8, UTF-16 or Windows-1252)"),
    ("windows-1252", "Western European (Excel’s plain CSV)"),
    ("macintosh", "Western European (older Macs)"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1254", "Turkish"),
    ("windows-1255", "Hebrew"),
    ("windows-1256", "Arabic"),
    ("gb18030", "Chinese, simplified"),
    ("big5", "Chinese, traditional"),
    ("shift_jis", "Japanese"),
    ("euc-kr", "Korean"),
]


class UploadField(forms.FileField):
    def __init__(self, *, accept: str, **options: Any) -> None:
        widget = forms.FileInput({"accept": accept})
        super().__init__(widget=widget, label_suffix="", **options)

    def clean(self, data: Any, initial: Any = None) -> Upload | None:
        file: UploadedFile | None = super().clean(data, initial)
        if file is None:
            return None
        if (file.size or 0) > MAX_UPLOAD_BYTES:
            limit = MAX_UPLOAD_BYTES // 10**6
            raise forms.ValidationError(f"{file.name} is larger than the limit of {limit} MB.")
        return Upload(file.name or "The file", file.read())


class QuestionUpload(forms.Form):
    file = UploadField(
        label="File of questions",
        accept=".yaml,.yml,.json,.xml,.gift,.txt,.zip,.imscc",
        help_text="Moodle XML, GIFT, QTI 1.2 or 2.1 (a Canvas quiz export), or Gradeloop’s own "
        "YAML, JSON or zip. Up to 15 MB.",
    )
    language = forms.RegexField(
        r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$",
        label="Language of the answers",
        label_suffix="",
        initial="en",
        required=False,
        max_length=35,
        help_text="A tag such as en or pt-BR. Gradeloop’s own files name theirs.",
        error_messages={"invalid": "Enter a language tag such as en or pt-BR."},
    )


class AnswerUpload(forms.Form):
    file = UploadField(
        label="Sheet of answers",
        accept=SHEETS,
        help_text="CSV, TSV, xlsx, xls or ods, up to 15 MB.",
    )
    grades = UploadField(
        label="Moodle’s Grades report (optional)",
        accept=SHEETS,
        required=False,
        help_text="Moodle keeps each question’s marks in this second report.",
    )
    encoding = forms.ChoiceField(
        label="Encoding of a CSV file",
        label_suffix="",
        choices=ENCODINGS,
        required=False,
        help_text="Change this only if the file is refused. An LMS writes Unicode.",
    )
