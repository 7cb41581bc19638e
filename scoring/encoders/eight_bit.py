"""Linear layers in 8-bit arithmetic that leave the judge's verdicts as they are.

ONNX Runtime's own quantisation has one scale for all that a pass holds. DeBERTa has a few huge
activations, so that changes a third of the verdicts, and lets one pair move another. Here each
token has its own scale, and the weights take over a part of each large channel's range
(SmoothQuant, Xiao et al. 2023).
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, nn

LARGEST_INPUT, INPUT_ZERO = 127, 128
LARGEST_WEIGHT = 63  # with the full range, sums overflow on processors without VNNI
SMOOTHING = 0.5


def quantise(matrices: Sequence[tuple[nn.ModuleDict, str]], run: Callable[[], object]) -> None:
    """Replaces each matrix in its holder. `run` passes some ordinary text through them all."""
    seen: dict[nn.Module, Tensor] = {}
    for holder, name in matrices:
        holder[name].register_forward_pre_hook(
            lambda linear, given: seen.update({linear: given[0]})
        )
    run()
    for holder, name in matrices:
        holder[name] = EightBitLinear(holder[name], seen[holder[name]])


class EightBitLinear(nn.Module):
    def __init__(self, linear: nn.Linear, usual_inputs: Tensor) -> None:
        """`usual_inputs` has a row for each token of some ordinary text."""
        super().__init__()
        weight = linear.weight.detach().T
        reach = usual_inputs.abs().amax(dim=0)
        reach = reach.clamp(min=reach.median())  # a channel that was quiet here may not stay so
        smoothing = reach**SMOOTHING / weight.abs().amax(dim=1) ** (1 - SMOOTHING)
        weight = weight * smoothing[:, None]
        weight_scales = weight.abs().amax(dim=0) / LARGEST_WEIGHT
        self.register_buffer("input_scales", 1 / smoothing)
        self.register_buffer("weight", (weight / weight_scales).round().to(torch.int8))
        self.register_buffer("weight_scales", weight_scales)
        self.register_buffer("bias", linear.bias.detach())

    def forward(self, states: Tensor) -> Tensor:
        states = states * self.input_scales
        token_scales = states.abs().amax(dim=1, keepdim=True) / LARGEST_INPUT
        product = _Product.apply(states / token_scales, self.weight, self.weight_scales)
        return product * token_scales + self.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, states: Tensor, weight: Tensor, weight_scales: Tensor) -> Tensor:
        return states.round() @ weight.float() * weight_scales

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, weight_scales: Any) -> Any:
        unit = graph.op("Constant", value_t=torch.tensor(1.0))
        zero = graph.op("Constant", value_t=torch.tensor(INPUT_ZERO, dtype=torch.uint8))
        rounded = graph.op("QuantizeLinear", states, unit, zero)
        product = graph.op(
            "com.microsoft::MatMulIntegerToFloat", rounded, weight, unit, weight_scales, zero
        )
        return product.setType(states.type().with_sizes([None, weight.type().sizes()[1]]))
