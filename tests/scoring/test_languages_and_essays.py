"""All texts here are model-written."""

import pytest

from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark
from scoring.learning import learn
from scoring.question import Question
from tests.samples import OFF_TOPIC, OSMOSIS, PUMPS, membrane

# A prompt, a reference, a right answer in other words and one that is off the topic.
ICE = {
    "de": ("Warum schwimmt Eis?", "Eis hat eine geringere Dichte als flüssiges Wasser.",
           "Weil seine Dichte kleiner ist als die von Wasser.", "Gestern war ich beim Fußball."),
    "ar": ("لماذا يطفو الجليد؟", "كثافة الجليد أقل من كثافة الماء السائل.",
           "لأن كثافته أقل من كثافة الماء.", "ذهبت أمس إلى مباراة كرة القدم."),
    "zh": ("冰为什么会浮起来？", "冰的密度比液态水小。",
           "因为它的密度小于水的密度。", "我昨天去看了足球比赛。"),
    "th": ("ทำไมน้ำแข็งจึงลอย", "น้ำแข็งมีความหนาแน่นน้อยกว่าน้ำ",
           "เพราะมันมีความหนาแน่นน้อยกว่าน้ำ", "เมื่อวานฉันไปดูฟุตบอล"),
}  # fmt: skip


@pytest.mark.parametrize("language", ICE)
def test_any_script_is_graded_with_evidence(language):
    prompt, reference, right, stray = ICE[language]
    question = Question(
        id="ice", prompt=prompt, max_score=2, language=language, references=[reference]
    )
    results = DefaultGrader(question).grade([Answer(text) for text in (right, stray, prompt)])
    assert [(result.score, result.held) for result in results] == [
        (2, False),
        (0, False),
        (0, False),
    ]
    span = results[0].ideas[0].span
    assert right[span.start : span.end] == right


@pytest.mark.parametrize("gap", ["\n", "\n \n"])
def test_stray_paragraph_has_the_least_relevance_and_cohesion(gap):
    parts = [OSMOSIS, PUMPS, OFF_TOPIC]
    text = gap.join(parts)
    found = DefaultGrader(membrane(kind="essay")).grade([Answer(text)])[0].paragraphs
    assert [text[part.span.start : part.span.end] for part in found] == parts
    assert found[2].relevance < min(part.relevance for part in found[:2]) - 0.2
    assert found[2].cohesion < found[1].cohesion


def test_enem_rubric_learns_each_competency_across_prompts():
    first, second = (
        Question(id=name, prompt=f"Discuta {name}.", traits="enem") for name in ("a água", "o lixo")
    )
    essay = "A água limpa é um direito de todos. O governo deve tratar o esgoto de {} cidades."
    marks = [Mark(first, essay.format(n), 600, (200, 160, 120, 80, 40)) for n in range(20)]
    (result,) = DefaultGrader(second, learn(marks)).grade([Answer(essay.format("muitas"))])
    assert (result.score, result.traits) == (600, (200, 160, 120, 80, 40))
    assert [len(chances) for chances in result.probabilities] == [6] * 5
