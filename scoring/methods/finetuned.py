"""The method `finetuned`: a classifier once there are enough marks, and kernel ridge until then."""

from collections.abc import Sequence

from scoring.methods.classifier import Classifier
from scoring.methods.kernel_ridge import KernelRidge
from scoring.methods.method import Training
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

MIN_MARKS = 30  # below this there is too little to hold out


class Finetuned(KernelRidge):
    learns = Classifier

    def needs_training(self, mark_count: int) -> bool:
        return mark_count >= MIN_MARKS

    def training(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> Training:
        # Imported here, since the other methods need no torch.
        from scoring.methods.classifier_training import ClassifierTraining

        return ClassifierTraining(encoder, answers, marks)
