"""Essays on four prompts, each by a polished writer or a clumsy one. All are model-written."""

import random

from scoring.question import Question

TOPICS = {
    "transport": ("buses", "drivers", "tickets", "the station", "traffic"),
    "food": ("vegetables", "cooks", "recipes", "the kitchen", "hunger"),
    "sport": ("matches", "players", "trophies", "the stadium", "injury"),
    "music": ("concerts", "singers", "guitars", "the theatre", "noise"),
}
POLISHED = (
    "Although {0} are expensive, most {1} agree that they are worth the trouble.",
    "If {3} were larger, {4} would no longer worry the {1} so much.",
    "Nobody who has visited {3} can doubt that {2} matter a great deal.",
    "The {1}, who depend on {2}, have asked for better {0} for years.",
    "Moreover, {4} has become rarer since the {0} were improved.",
    "Whoever pays for the {2} should also decide how {3} is run.",
    "In my experience, good {0} attract the most talented {1}.",
    "We could reduce {4} considerably, provided that {2} remained affordable.",
)
CLUMSY = (
    "the {0} is to much money but {1} is agree is worth it",
    "if {3} is more big the {1} dont has {4} no more",
    "peoples what goes in {3} they knows {2} is importan",
    "the {1} they needs {2} and they wants more better {0} since years",
    "and also {4} is more less becuase the {0} was improve",
    "who pay the {2} he must to decide for {3} to",
    "for me i thinks good {0} brings alot of {1}",
    "we can makes less {4} if {2} is no expensive",
)
QUESTIONS = {
    topic: Question(
        id=topic, prompt=f"Write about {topic} in your town.", kind="essay", max_score=10, pool="p"
    )
    for topic in TOPICS
}


def paragraphs(topic, hand, seed, count=4):
    """Of two sentences each, and none of them twice."""
    said = [line.format(*TOPICS[topic]) for line in random.Random(seed).sample(hand, 2 * count)]
    return [" ".join(said[at : at + 2]) for at in range(0, len(said), 2)]


def essay(topic, hand, seed, count=4):
    return "\n\n".join(paragraphs(topic, hand, seed, count))
