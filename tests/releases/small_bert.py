"""A BERT of a few thousand random weights, for the sample site's classifier to start from.

A classifier's file holds its whole network, which is 90 MB with the default model.
"""

import re

import torch
import transformers

from tests import samples

NAME = "small-bert"  # the classifier's file names this folder, so it is found from the release's


def write(folder):
    transformers.logging.disable_progress_bar()
    texts = " ".join(text for text, _ in samples.graded_texts(4)).lower()
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted({*re.findall(r"\w+", texts)})]
    vocabulary = {token: number for number, token in enumerate(tokens)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    config = transformers.BertConfig(
        vocab_size=len(tokens),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=256,
    )
    torch.manual_seed(0)
    transformers.BertModel(config).save_pretrained(folder)
