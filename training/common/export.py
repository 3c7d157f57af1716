"""Writes a trained module as an int8 ONNX file."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

MODELS: Path = Path(__file__).parent.parent.parent / "models"


def export_int8(module: torch.nn.Module, sample: dict[str, torch.Tensor], outputs: list[str], target: Path) -> None:
    """Exports for one row of any length. `sample` names the inputs, each of shape [1, tokens, ...]."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "plain.onnx"
        torch.onnx.export(
            module.eval(),
            tuple(sample.values()),
            plain,
            input_names=list(sample),
            output_names=outputs,
            dynamic_axes={name: {1: f"{name}_length"} for name in sample},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights cannot overflow the 16-bit sums of processors that lack VNNI.
        staged = target.with_name(f"staged-{target.name}")
        quantize_dynamic(plain, staged, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        staged.replace(target)
