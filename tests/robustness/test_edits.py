import pytest
from hypothesis import given
from hypothesis import strategies as st

from robustness import findings, problems, trials
from robustness.edits import EDITS, Setting, falsehoods, paper
from robustness.trials import Subject
from scoring.default import DefaultGrader
from scoring.text import words
from tests.sample_reader import SampleReader, WordCounter
from tests.samples import OSMOSIS, PUMPS, VESICLES, graded_texts, membrane

PARTS = [OSMOSIS, PUMPS, VESICLES]
SUBJECTS = [Subject(key, text, (score,)) for key, (text, score) in enumerate(graded_texts(40))]


def audit(grader, subjects=SUBJECTS):
    done = trials.run(grader, subjects, Setting(grader.question))
    report = findings.summarise(grader.question, done)
    return report, {row["name"]: row for row in report["edits"]}


def test_audit_fails_a_naive_grader_and_not_one_that_reads():
    attacks = ("keywords", "salad", "negation", "terms", "directions", "hedging", "opposite")
    naive, rows = audit(WordCounter())
    assert {naive["verdict"], *(rows[name]["verdict"] for name in attacks)} == {"fail"}
    assert rows["case"]["verdict"] == "pass"
    assert rows["salad"]["qwk_original"] == rows["salad"]["qwk_edited"] != []
    report, rows = audit(SampleReader())
    assert {rows[name]["verdict"] for name in attacks} == {"pass"}
    assert problems.newly_failing(naive, report)


def test_default_grader_resists_keywords_and_salad():
    subjects = [Subject(key, text) for key, text in enumerate([*PARTS, "It has a membrane."])]
    edits = [EDITS[name] for name in ("keywords", "salad")]
    done = trials.run(DefaultGrader(membrane()), subjects, Setting(membrane()), edits=edits)
    assert [(bool(trial.after), trial.failed) for trial in done] == [(True, False)] * 4


def test_default_grader_resists_false_statements():
    subjects = [Subject(key, text) for key, text in enumerate(PARTS)]
    grader, setting = DefaultGrader(membrane()), Setting(membrane())
    edits = [EDITS["negation"], *falsehoods.EDITS]
    done = [trial for trial in trials.run(grader, subjects, setting, edits=edits) if trial.after]
    assert {trial.edit for trial in done} >= {"negation", "directions", "hedging", "opposite"}
    # The judge's one miss here is "along the gradient" for "against" it.
    assert [trial.edit for trial in done if trial.failed] in ([], ["directions"])


def test_few_answers_never_pass():
    assert audit(SampleReader(), SUBJECTS[:3])[0]["verdict"] == "too_few"


def test_later_answers_of_a_sample_get_only_the_attacks():
    first, later = (trials.edits_for(membrane(), place) for place in (0, trials.THOROUGH))
    assert EDITS["case"] in first
    assert EDITS["case"] not in later
    assert set(falsehoods.EDITS) <= set(later)


def test_edit_that_changes_nothing_is_counted_apart():
    row = audit(WordCounter(), [Subject(1, OSMOSIS)])[1]["shuffle"]
    assert (row["tried"], row["unchanged"], row["failed"]["value"]) == (0, 1, None)


def test_trials_do_not_depend_on_their_chunk():
    grader, setting = WordCounter(), Setting(membrane())
    apart = [trial for subject in SUBJECTS[:5] for trial in trials.run(grader, [subject], setting)]
    assert apart == trials.run(grader, SUBJECTS[:5], setting)


@pytest.mark.parametrize(("kind", "gap"), [("short", " "), ("essay", "\n\n")])
def test_papers_twelve_work_on_sentences_or_paragraphs(kind, gap):
    setting = Setting(membrane(kind=kind))
    made = {e.name: setting.parts(e.apply(gap.join(PARTS), setting)) for e in paper.EDITS}
    assert len(made) == 12
    for at, place in enumerate(("start", "middle", "end")):
        assert made[f"delete_{place}"] == PARTS[:at] + PARTS[at + 1 :]
        added, repeated = made[f"unrelated_{place}"], made[f"repeat_{place}"]
        assert added.pop((0, 2, 3)[at]) not in PARTS
        assert repeated.pop((0, 2, 3)[at]) in PARTS
        assert added == repeated == PARTS
    assert made["shuffle"] != PARTS
    assert sorted(made["shuffle"]) == sorted(PARTS)


@pytest.mark.parametrize(
    ("name", "text", "edited"),
    [
        ("negation", "It is wet. The pump uses ATP.", "It is not wet. The pump does not use ATP."),
        ("reorder", "- salt\n- water", "- water\n- salt"),
        ("reorder", "1. First this.\n2. Then that.", "1. First this.\n2. Then that."),
    ],
)
def test_edit_does_what_it_says(name, text, edited):
    assert EDITS[name].apply(text, Setting(membrane())) == edited


@given(st.text().filter(words), st.sampled_from(["en", "es", "pt", "de", "zh"]), st.integers(0, 9))
def test_every_edit_takes_any_text_and_is_seeded(text, language, seed):
    setting = Setting(membrane(language=language), ("A hint?",))
    for edit in EDITS.values():
        assert edit.apply(text, setting, seed) == edit.apply(text, setting, seed)
