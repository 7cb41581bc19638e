"""The fitted numbers that ship with the grader. They are the same for every question and language.

They rest on the training files of SemEval-2013 Task 7 (Dzikovska et al., CC BY-SA 3.0), of SAF
(Filighera et al., ACL 2022, MIT) and of the model-written classroom set. `python -m tuning` fits
the three sets of weights, `MARK_SLOPE` and `MARK_CUTS` on questions that the judge was not tuned
on, and the other numbers about the judge were chosen by looking at the same questions. Those for
references were also checked on the development samples that docs/benchmarks.md describes.
`python -m benchmarks calibration` derives `ERROR` and `OFF_TOPIC_COSINE`.
`python -m benchmarks kernels` chooses the learner's settings for short answers by cross-validation,
and `python -m benchmarks essay_learner` compares those for essays with their neighbours.
"""

from typing import NamedTuple


class Option(NamedTuple):
    weights: dict[str, float]
    log_odds: float = 0  # that it is called for, before any mark


# From this chance on, no word that an answer shares with the rubric or with marks earns the idea.
SURELY_CONTRADICTED = 0.8

# For `scoring.reading.company.Company`.
IDEA_WEIGHTS = {
    "odds": 1.04,
    "fall": -0.72,
    "recall": 3.91,
    "length": -1.14,
    "contradicted": -0.69,
    "shown": 1.25,
    "shown_here": 1.36,
    "alike_here": -5.65,
    "intercept": 1.73,
}
MISCONCEPTION_WEIGHTS = {
    "odds": 1.19,
    "fall": 0.0,
    "recall": 9.12,
    "length": 0.36,
    "contradicted": -0.55,
    "shown": -4.73,
    "shown_here": -0.11,
    "alike_here": -2.81,
    "intercept": -5.06,
}

# With references and no ideas: see `scoring.reading.references.Signals`.
JUDGE_WEIGHTS = (0.4, 3.0, -1.37)
# A long reference says more than an answer needs, and matching follows teachers better there.
REFERENCE_WORDS, MATCHING_SAY = (35, 65), (0.5, 0.8)
SURE_OF_ALL = (0.78, 0.9)  # across this range of the judge's share, matching loses its say
SURELY_LOST = 4  # the log odds against a clause, less those of credit for the whole reference
# A clause of a short reference that is this surely absent costs at least so much of its share.
SURELY_ABSENT, ABSENCE_COST = 0.98, 0.6
LEAST_SHARE = 0.08  # a blend below this earns nothing

# How teachers' marks spread around the rubric's share: see `scoring.methods.rubric_estimate`.
MARK_SLOPE, MARK_CUTS = 0.59, (-2.24, 0.96)
# The chance that a teacher's mark rests on something other than the ideas that they wrote.
BEYOND_IDEAS = 0.25
# A score goes to a teacher if it is less sure than this, and than this share of a blind guess.
HOLD_BELOW, HOLD_BELOW_A_GUESS = 0.2, 0.7

# The root mean square error of a first estimate, as a share of the top score.
ERROR = 0.44

# Only 1 in 200 answers that earned credit is less like the prompt and references than this.
OFF_TOPIC_COSINE = 0.22

# The weight of each of `scoring.methods.kernels`, for each kind of question.
KERNELS = {
    "short": {
        "meaning": 1,
        "terms": 0.5,
        "terms_at_level": 1,
        "verdicts": 1,
        "style": 0.25,
        "length": 0.5,
        "rubric": 32,
        "matching": 16,
        "constant": 4,
        "prompt": 0.25,
        "characters": 0.5,
        "rare_characters": 0.5,
        "words": 0.25,
    },
    "essay": {
        "writing": 0.4,
        "manner": 0.125,
        "fullness": 0.1,
        "constant": 4,
        "prompt": 0.02,
        "rare_characters": 0.5,
        "words": 0.5,
    },
}
# Added to those as far as the marks call for them: see `scoring.methods.essay_weights`.
ESSAY_OPTIONS = (
    Option({"writing": 0.8}),
    Option({"prompt": 0.4}),
    Option({"meaning": 0.25}),
    # These can learn that an essay gains by losing or moving a part, so they need more evidence.
    Option({"style": 0.5, "length": 0.5}, log_odds=-3),
)
# Until the marks say otherwise, a fuller essay is a better one: by so many standard deviations of
# the marks for each unit of the logarithm of its words. With a steeper slope, fewer essays gain by
# losing a paragraph, but short honest ones are marked down.
FULLNESS_SLOPE = 0.25

# `python -m benchmarks essay_limits` derives the rest, for the guards on essays. Each limit is
# passed by only a small share of the weakest third of the writers in the training files of Essay-BR
# (Marinho et al. 2021) and ELLIPSE (Crossley et al. 2023).

# The log odds that a paragraph belongs, from `cosines` and from `signals` in
# `scoring.guards.essay_topic`. These weights are fitted on Essay-BR (MIT) alone.
COSINE_WEIGHTS = (7.2, 14.1, -3.0, -8.9)
TOPIC_WEIGHTS = (4.6, 12.1, 13.2, 6.8, -2.3, -3.5, -4.4)
# A paragraph may be off topic beyond the first limit of a pair, and surely is beyond the second.
COSINE_LIMITS = (-13.13, -15.47)
# In standard deviations below the worst paragraphs of the marked essays.
COSINE_SPREADS = 2.06
TOPIC_SPREADS = (2.13, 2.39)
HAND_SPREADS = 1.96

# By how much other paragraphs must make a better opening and conclusion: these log odds beyond
# what is usual among the marked essays.
DISORDER_MARGIN = 3.34
# An essay is a jumble as a whole from these mean log odds that a word is loose.
JUMBLED_ESSAY = 0.07
# Taken off each word's log odds of being loose, for the English encoder and the multilingual one.
LOOSE_ALLOWANCES = (2.5, 0.0)
# So many words may stand in sentences that nearly repeat earlier ones, and still count.
RESTATED_WORDS = 42
