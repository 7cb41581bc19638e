"""The numbers behind the no-marks estimate, the same for every question and language.

`python -m benchmarks calibration` derives them from the training files of SemEval-2013 Task 7
(Dzikovska et al., CC BY-SA 3.0) and SAF (Filighera et al., ACL 2022, MIT).
"""

# share of the top score = RECALL * token recall + BLEU * unigram BLEU + INTERCEPT
RECALL = 2.29
BLEU = 0.24
INTERCEPT = -0.59

# The root mean square of that estimate's error, as a share of the top score.
ERROR = 0.44

# Only 1 in 200 answers that earned credit is less like the prompt and references than this.
OFF_TOPIC_COSINE = 0.21
# Of the answers below that cosine, the share that a teacher gave some credit.
OFF_TOPIC_MISTAKES = 0.07
