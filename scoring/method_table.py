"""The grading methods that a question can name.

To add one, write a `scoring.methods.method.Implementation` in a file of `scoring/methods/`, and
list it here. The table names implementations by path, since pages read it and load no model.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Method:
    label: str  # in the question form
    description: str  # on the model card
    implementation: str
    needs_reference: bool = False
    reads_meaning: bool = True
    trains_for_minutes: bool = False
    caution: str = ""  # shown to a teacher who chooses it


_OVERLAP_CAUTION = "Word overlap fails on yes/no and pros-and-cons questions."

METHODS = {
    "auto": Method(
        label="Automatic (recommended): the rubric, improved by your marks",
        description="The judge decides whether an answer shows, contradicts or only names "
        "each idea of the rubric. The grader learns from marks how the teachers depart from that "
        "(kernel regression).",
        implementation="scoring.methods.kernel_ridge.KernelRidge",
    ),
    "finetuned": Method(
        label="Fine-tuned BERT: needs hundreds of marks, and trains for minutes",
        description="Once there are enough marks, a classifier is fine-tuned on them. Before "
        "that, it judges what an answer says about each idea and learns from marks.",
        implementation="scoring.methods.finetuned.Finetuned",
        trains_for_minutes=True,
    ),
    "bleu": Method(
        label="BLEU: word overlap with the references",
        description="It counts the words that an answer shares with the references (BLEU).",
        implementation="scoring.methods.baselines.Bleu",
        needs_reference=True,
        reads_meaning=False,
        caution=_OVERLAP_CAUTION,
    ),
    "keywords": Method(
        label="Keywords: the share of words that are in a reference",
        description="It counts the share of an answer’s words that are found in a reference.",
        implementation="scoring.methods.baselines.Keywords",
        needs_reference=True,
        reads_meaning=False,
        caution=_OVERLAP_CAUTION,
    ),
    "vsm": Method(
        label="Vector space: the mark of the most similar marked answer",
        description="It gives the mark of the marked answer whose words are most alike (tf-idf). "
        "With no marks, it judges what an answer says about each idea.",
        implementation="scoring.methods.baselines.VectorSpace",
        reads_meaning=False,
    ),
}
