"""The fitted numbers that ship with the grader. They are the same for every question and language.

`python -m benchmarks calibration` derives the no-marks estimate from the training files of
SemEval-2013 Task 7 (Dzikovska et al., CC BY-SA 3.0) and SAF (Filighera et al., ACL 2022, MIT).
`python -m benchmarks kernels` chooses the learner's settings by cross-validation.
"""

# The share of the top score is the intercept plus these times `scoring.reading.rubric.Signals`.
SIGNALS = {"recall": 1.22, "mean_recall": 0.86, "new_spellings": 0.45, "bleu": 0.04}
INTERCEPT = -0.55

# The root mean square of that estimate's error, as a share of the top score.
ERROR = 0.44

# Only 1 in 200 answers that earned credit is less like the prompt and references than this.
OFF_TOPIC_COSINE = 0.22
# Of the answers below that cosine, the share that a teacher gave some credit.
OFF_TOPIC_MISTAKES = 0.07

# The weight of each of `scoring.methods.kernels`, for each kind of question.
KERNELS = {
    "short": {
        "meaning": 1,
        "terms": 0.5,
        "terms_at_level": 1,
        "style": 0.25,
        "length": 0.5,
        "rubric": 4,
        "constant": 4,
        "prompt": 0.25,
        "characters": 0.5,
        "rare_characters": 0.5,
        "words": 0.25,
    },
    "essay": {
        "style": 0.5,
        "length": 0.25,
        "constant": 4,
        "prompt": 0.25,
        "characters": 0.25,
        "rare_characters": 0.25,
        "words": 1,
    },
}
