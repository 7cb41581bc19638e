"""The judge's network: DeBERTa's weights, run on the pairs that `scoring.encoders.pairs` lays out.

The attention is DeBERTa's (He et al. 2021, section 3.1). It is written out here because
transformers can neither share tokens between pairs nor keep the projected positions, and those
two things make up more than half of the work.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import safetensors.torch
import torch
import transformers
from torch import Tensor, nn
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from scoring.encoders.pairs import CLAIM_TOKENS, PASSAGE_TOKENS, PROMPT_TOKENS, Part

SHARED_LAYERS = 6  # these are not tuned, and in them an answer is read once for all its claims
RANK = 32  # of the change to each matrix of the other layers (LoRA, Hu et al. 2021)
POINTER_WIDTH = 64
LONGEST = PROMPT_TOKENS + PASSAGE_TOKENS + CLAIM_TOKENS + 4
HIDDEN = -1e4  # the attention score of what a token may not see


class Outputs(NamedTuple):
    verdicts: Tensor  # for each pair, the logits of shown, contradicted, only named and absent
    credit: Tensor  # the logit of the share of the marks, where the claim is a whole reference
    pointer: Tensor  # for each cell of the grid, the logit that it holds the deciding words


class Adapted(nn.Module):
    """A frozen linear layer with a low-rank change."""

    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Linear(base.in_features, RANK, bias=False)
        self.up = nn.Linear(RANK, base.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, states: Tensor) -> Tensor:
        return self.base(states) + self.up(self.down(states))

    @torch.no_grad()
    def merged(self) -> nn.Linear:
        self.base.weight += self.up.weight @ self.down.weight
        return self.base


class Layer(nn.Module):
    def __init__(self, source: nn.Module, positions: Tensor, is_tuned: bool) -> None:
        """`positions` has a row for each distance, from `-LONGEST` to `LONGEST`."""
        super().__init__()
        attention = source.attention.self
        self.heads = attention.num_attention_heads
        self.scale = 1 / math.sqrt(3 * attention.attention_head_size)
        self.linear = nn.ModuleDict(
            {
                name: Adapted(linear) if is_tuned else linear
                for name, linear in {
                    "query": attention.query_proj,
                    "key": attention.key_proj,
                    "value": attention.value_proj,
                    "mix": source.attention.output.dense,
                    "widen": source.intermediate.dense,
                    "narrow": source.output.dense,
                }.items()
            }
        )
        self.mixed_norm = source.attention.output.LayerNorm
        self.output_norm = source.output.LayerNorm
        keys, queries = attention.key_proj(positions.flip(0)), attention.query_proj(positions)
        self.register_buffer("position_keys", self._by_head(keys).mT.contiguous(), False)
        self.register_buffer(
            "position_queries", self._by_head(queries * self.scale).mT.contiguous(), False
        )

    def forward(
        self, states: Tensor, residual: Tensor, grid: Tensor, cells: Tensor, bias: Tensor
    ) -> Tensor:
        """The new states of the tokens in `cells`, whose old ones are `residual`."""
        query = self._by_head(self.linear["query"](states) * self.scale)
        key = self._by_head(self.linear["key"](states))
        value = self._by_head(self.linear["value"](states))
        length = grid.shape[1]
        near = slice(LONGEST - length + 1, LONGEST + length + 1)
        scores = _cells(query, grid) @ _cells(key, grid).transpose(2, 3) + bias
        scores = scores + _by_column(_cells(query @ self.position_keys[:, :, near], grid))
        by_key = _by_column(_cells(key @ self.position_queries[:, :, near], grid))
        seen = (scores + by_key.transpose(2, 3)).softmax(dim=3) @ _cells(value, grid)
        seen = seen.flatten(1, 2).index_select(1, cells).transpose(0, 1).flatten(1)
        mixed = self.mixed_norm(self.linear["mix"](seen) + residual)
        wide = nn.functional.gelu(self.linear["widen"](mixed))
        return self.output_norm(self.linear["narrow"](wide) + mixed)

    def _by_head(self, states: Tensor) -> Tensor:
        return states.reshape(states.shape[0], self.heads, -1).transpose(0, 1)


def _cells(by_token: Tensor, grid: Tensor) -> Tensor:
    """For each head, the rows of its tokens laid out as the grid has them."""
    heads, _, width = by_token.shape
    return by_token.index_select(1, grid.flatten()).reshape(heads, *grid.shape, width)


def _by_column(by_distance: Tensor) -> Tensor:
    """From a score for each token and distance to one for each two tokens, by shifting rows."""
    heads, pairs, length, _ = by_distance.shape
    shifted = by_distance.flatten(2)[:, :, length - 1 : length - 1 + length * (2 * length - 1)]
    return shifted.reshape(heads, pairs, length, 2 * length - 1)[:, :, :, :length]


class JudgeNetwork(nn.Module):
    """Before it is tuned, it gives nearly the verdicts of the entailment model in `folder`."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        transformers.logging.disable_progress_bar()
        # The checkpoint is in half precision, which is several times slower on a CPU.
        source = transformers.AutoModelForSequenceClassification.from_pretrained(
            folder, dtype=torch.float32
        ).requires_grad_(False)
        encoder, config = source.deberta.encoder, source.config
        buckets = make_log_bucket_position(
            torch.arange(-LONGEST, LONGEST + 1),
            encoder.position_buckets,
            encoder.max_relative_positions,
        )
        positions = encoder.get_rel_embedding()[buckets.long() + encoder.position_buckets]
        self.input_norm = source.deberta.embeddings.LayerNorm
        self.layers = nn.ModuleList(
            Layer(layer, positions, is_tuned=depth >= SHARED_LAYERS)
            for depth, layer in enumerate(encoder.layer)
        )
        self.pooler = source.pooler.dense

        width, tuned = config.hidden_size, len(self.layers) - SHARED_LAYERS
        self.part_vectors = nn.Parameter(torch.zeros(len(Part), width))
        self.feature_vectors = nn.Parameter(torch.zeros(2, width))
        self.prompt_bias = nn.Parameter(
            torch.full((tuned, config.num_attention_heads, 1, 1, 1), -1.0)
        )
        self.pointer_query = nn.Linear(width, POINTER_WIDTH)
        self.pointer_key = nn.Linear(width, POINTER_WIDTH)
        self.head = nn.Linear(width, 5)
        # Matching goes straight into the logits, so that the network has only to correct it.
        self.match_weights = nn.Parameter(torch.tensor([1.0, 0, 0, -1.0, 3.0]))
        with torch.no_grad():
            # Each output, from the logits of entailment, neutral and contradiction.
            mixture = 0.6 * torch.tensor(
                [[1.0, 0, 0], [0, 0, 1], [0, 0.5, 0], [0, 1, 0], [0.5, -0.25, -0.25]]
            )
            self.head.weight.copy_(mixture @ source.classifier.weight)
            self.head.bias.copy_(mixture @ source.classifier.bias + torch.tensor([1, 0, -1, 0, 0]))

    def forward(
        self,
        embeddings: Tensor,
        parts: Tensor,
        lower_grid: Tensor,
        lower_cells: Tensor,
        upper_grid: Tensor,
        upper_cells: Tensor,
        starts: Tensor,
        features: Tensor,
    ) -> Outputs:
        lower_bias, upper_bias = _biases(parts)
        states = self.input_norm(embeddings)
        for layer in self.layers[:SHARED_LAYERS]:
            states = layer(states, states, lower_grid, lower_cells, lower_bias)

        added = self.part_vectors[parts] + (
            (parts == Part.CLAIM)[:, :, None] * (features @ self.feature_vectors)[:, None]
        )
        states = (states[lower_grid] + added).flatten(0, 1)[upper_cells]
        is_prompt = (parts == Part.PROMPT)[:, None]
        attends_to_prompt = is_prompt & (parts > Part.PROMPT)[:, :, None]
        *joint, last = self.layers[SHARED_LAYERS:]
        for depth, layer in enumerate(joint):
            bias = upper_bias + attends_to_prompt * self.prompt_bias[depth]
            states = layer(states, states, upper_grid, upper_cells, bias)

        summaries = states[upper_grid.flatten()[starts]]
        pointer = self.pointer_key(states)[upper_grid] @ self.pointer_query(summaries)[:, :, None]
        bias = upper_bias + attends_to_prompt * self.prompt_bias[-1]
        summaries = last(states, summaries, upper_grid, starts, bias)
        logits = self.head(nn.functional.gelu(self.pooler(summaries)))
        logits = logits + features[:, :1] * self.match_weights
        return Outputs(logits[:, :4], logits[:, 4], pointer[:, :, 0] / math.sqrt(POINTER_WIDTH))

    def tuned_parameters(self) -> dict[str, nn.Parameter]:
        """What the adapter's file holds."""
        return {name: value for name, value in self.named_parameters() if value.requires_grad}

    def load_adapter(self, path: Path) -> None:
        tuned = safetensors.torch.load_file(path)
        for name, parameter in self.tuned_parameters().items():
            parameter.data = tuned[name].float()

    def linear_layers(self) -> Iterator[tuple[nn.ModuleDict, str]]:
        """Each of the large matrices, as its holder and its name there."""
        return ((layer.linear, name) for layer in self.layers for name in list(layer.linear))


def _biases(parts: Tensor) -> tuple[Tensor, Tensor]:
    """What each token may not see, in the lower layers and in the upper ones."""
    seer, seen = parts[:, :, None], parts[:, None, :]
    in_prompt = (seer <= Part.PROMPT) & (seen <= Part.PROMPT)
    in_pair = (seer > Part.PROMPT) & (seen >= Part.PROMPT) & (seen < Part.PADDING)
    lower, upper = in_prompt | (in_pair & (seen <= seer)), in_prompt | in_pair
    return torch.where(lower, 0.0, HIDDEN), torch.where(upper, 0.0, HIDDEN)
