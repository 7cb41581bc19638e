from collections.abc import Iterable

import numpy as np
from gensim.models import Word2Vec

from feedback.agent import WordVectors
from scoring.text import words
from scoring.vectors import unit

SIZE = 8  # Condor and Pardos 2022, section 4.2.1
EPOCHS = 30


def word_vectors(texts: Iterable[str], seed: int) -> WordVectors:
    """One worker keeps the result the same from run to run."""
    corpus = [words(text) for text in texts]
    model = Word2Vec(corpus, vector_size=SIZE, min_count=1, epochs=EPOCHS, seed=seed, workers=1).wv
    keys, rows = np.unique(
        [WordVectors.key(word) for word in model.index_to_key], return_index=True
    )
    return WordVectors(keys, unit(model.vectors - model.vectors.mean(axis=0))[rows])
