"""A transformers encoder with a classification head, on the GPU where there is one."""

from collections.abc import Mapping, Sequence

import torch
import transformers

from scoring.encoders.pretrained import fetch
from scoring.scale import Scale
from scoring.text import plain
from scoring.vectors import Floats

WINDOW = 254
# Where the processor has this precision, training in it is over twice as fast.
IN_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Network(torch.nn.Module):
    """Its outputs are the levels of each scale, side by side."""

    def __init__(self, base: str, outputs: int) -> None:
        super().__init__()
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(fetch(base))
        config = transformers.AutoConfig.from_pretrained(fetch(base))
        # Dropout on the attention scores takes a third of the time of training on a CPU.
        config.attention_probs_dropout_prob = 0.0
        self.encoder = transformers.AutoModel.from_pretrained(fetch(base), config=config)
        self.dropout = torch.nn.Dropout(0.1)
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, outputs)
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.to(self.device)

    def forward(self, texts: Sequence[str]) -> torch.Tensor:
        """A long text is read in windows, and all their tokens are averaged."""
        cut = self._tokenizer(
            [plain(text) for text in texts],
            max_length=WINDOW + 2,
            truncation=True,
            padding=True,
            return_overflowing_tokens=True,
            split_special_tokens=True,
            return_tensors="pt",
        ).to(self.device)
        owner, mask = cut.pop("overflow_to_sample_mapping"), cut["attention_mask"].float()
        sums = (self.encoder(**cut).last_hidden_state * mask[..., None]).sum(dim=1)
        belongs = torch.nn.functional.one_hot(owner, len(texts)).T.float()
        return self.head(self.dropout(belongs @ sums / (belongs @ mask.sum(dim=1))[:, None]))

    @torch.inference_mode()
    def chances(self, text: str, scales: Sequence[Scale], temperature: float = 1) -> list[Floats]:
        """One text at a time, so that no neighbour's padding can move it."""
        logits = self([text])[0].double().split([len(scale.levels) for scale in scales])
        return [(of_scale / temperature).softmax(dim=0).cpu().numpy() for of_scale in logits]

    def arrays(self) -> dict[str, Floats]:
        return {name: value.cpu().numpy() for name, value in self.state_dict().items()}

    def load_arrays(self, arrays: Mapping[str, Floats]) -> None:
        """The network shares the arrays' memory."""
        self.load_state_dict({name: torch.from_numpy(a) for name, a in arrays.items()}, assign=True)
        self.to(self.device)
