"""The files that `gradeloop grade` and `gradeloop audit` read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from scoring.answer_file import SheetAnswer, read_answers, read_marks
from scoring.grader import Mark
from scoring.question import Question


@dataclass(frozen=True)
class SheetFiles:
    questions: Path
    answers: Path
    marked: Path | None
    zeros_are_marks: bool
    encoding: str
    worksheets: Sequence[str]
    marked_worksheets: Sequence[str]

    def read_answers(
        self,
        questions: Mapping[str, Question],
        *,
        with_marks: bool = False,
        group_columns: Sequence[str] = (),
    ) -> list[SheetAnswer]:
        return read_answers(
            self.answers,
            questions,
            with_marks=with_marks,
            group_columns=group_columns,
            zeros_are_marks=self.zeros_are_marks,
            encoding=self.encoding,
            worksheets=self.worksheets,
        )

    def read_marks(self, questions: Mapping[str, Question]) -> list[Mark]:
        if not self.marked:
            return []
        return read_marks(
            self.marked,
            questions,
            zeros_are_marks=self.zeros_are_marks,
            encoding=self.encoding,
            worksheets=self.marked_worksheets,
        )
