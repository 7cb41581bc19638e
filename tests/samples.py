"""A question and answers to it, all model-written."""

from scoring.question import Question

OSMOSIS = "Water crosses by osmosis, moving from the dilute solution to the more concentrated one."
PUMPS = "Active transport uses ATP energy to pump substances against the concentration gradient."
VESICLES = "Large particles are taken in by endocytosis, packed inside vesicles."
SALT = "Osmosis is when salt moves across the membrane to even out both sides."
OFF_TOPIC = "I went to the football match on Saturday and our team won two nil."
FRENCH = "L'eau traverse la membrane par osmose, vers la solution la plus concentrée."

FIELDS = {
    "id": "membrane",
    "prompt": "Describe three ways in which substances cross the cell membrane.",
    "max_score": 3,
    "references": [
        "In osmosis, water moves to the more concentrated side. In active transport, the cell "
        "spends ATP to pump ions against their gradient. Endocytosis brings in large particles."
    ],
    "ideas": [
        {
            "text": "In osmosis, water moves from a dilute solution to a more concentrated one.",
            "points": 1,
            "key_phrases": ["osmosis"],
            "hints": ["Why does wilted lettuce turn crisp after a soak?"],
        },
        {
            "text": "Active transport uses energy to pump substances against their gradient.",
            "points": 1,
            "key_phrases": ["active transport", "ATP"],
            "hints": ["Is every crossing free of cost?", "How does a root gather scarce minerals?"],
        },
        {
            "text": "Large particles enter by endocytosis, packed in vesicles.",
            "points": 1,
            "key_phrases": ["endocytosis"],
            "hints": ["What about cargo that is too big for any opening?"],
        },
    ],
    "misconceptions": [
        {
            "text": "Osmosis is when salt moves across the membrane to even out the two sides.",
            "hints": ["Which part of brine gets through easily?"],
        }
    ],
}
TRAITS = [{"name": "Content", "max_score": 2}, {"name": "Clarity", "max_score": 1}]


def membrane(**changes):
    return Question.model_validate(FIELDS | changes)


def graded_texts(count):
    """Different answers with 0, 1, 2 and 3 of the ideas in turn."""
    ideas = [OSMOSIS, PUMPS, VESICLES] * 2
    return [
        (" ".join([f"The membrane is on page {n}.", *ideas[n % 3 :][: n % 4]]), n % 4)
        for n in range(count)
    ]


# For a site in processes of its own. Its workers would otherwise give way to the other test
# process, and get a hundredth of a core.
EQUAL_PRIORITY = {"GRADELOOP_WORKERS_GIVE_WAY": "false"}
# Its audit edits one answer, and it trains no hint policy.
QUICK_DEMO = EQUAL_PRIORITY | {
    "GRADELOOP_AUDIT_GRADINGS": "1",
    "GRADELOOP_HINT_TRAINING_DELAY_SECONDS": "3600",
}
