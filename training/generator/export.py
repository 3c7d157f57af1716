"""Writes a model as a folder that Transformers.js loads, and checks it against PyTorch."""

from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import PreTrainedTokenizerBase, T5ForConditionalGeneration

from .graphs import CACHE_PARTS, DecoderStep, Encoder

ENCODER: str = "onnx/encoder_model.onnx"
DECODER: str = "onnx/decoder_model_merged.onnx"
TOLERANCE: float = 0.01


def empty_cache(model: T5ForConditionalGeneration, length: int = 0) -> dict[str, torch.Tensor]:
    config = model.config
    names = [f"past_key_values.{layer}.{part}" for layer in range(config.num_decoder_layers) for part in CACHE_PARTS]
    return {name: torch.zeros(1, config.num_heads, length, config.d_kv) for name in names}


def export_graph(module: torch.nn.Module, sample: dict[str, torch.Tensor], outputs: list[str], target: Path) -> None:
    axes = {name: {0: "batch_size", 2 if given.dim() == 4 else 1: f"{name}_length"} for name, given in sample.items()}
    torch.onnx.export(
        module.eval(),
        tuple(sample.values()),
        target,
        input_names=list(sample),
        output_names=outputs,
        dynamic_axes=axes,
        opset_version=17,
        dynamo=False,
    )
    quantized = target.with_stem(f"{target.stem}_quantized")
    quantize_dynamic(target, quantized, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)


def export(model: T5ForConditionalGeneration, tokenizer: PreTrainedTokenizerBase, folder: Path) -> None:
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    for part in (model.config, model.generation_config, tokenizer):
        part.save_pretrained(folder)
    ids = torch.ones(1, 8, dtype=torch.long)
    export_graph(
        Encoder(model), {"input_ids": ids, "attention_mask": ids.clone()}, ["last_hidden_state"], folder / ENCODER
    )
    cache = empty_cache(model, length=3)
    step = {
        "input_ids": ids[:, :1].clone(),
        "encoder_hidden_states": torch.zeros(1, 8, model.config.d_model),
        "encoder_attention_mask": ids,
    }
    present = [name.replace("past_key_values", "present") for name in cache]
    export_graph(DecoderStep(model), step | cache, ["logits", *present], folder / DECODER)


@torch.no_grad()
def check(model: T5ForConditionalGeneration, folder: Path, source: list[int], written: list[int]) -> float:
    """Feeds `written` to the fp32 graphs token by token. Returns the largest difference from PyTorch's logits."""
    encoder, decoder = (onnxruntime.InferenceSession(folder / name) for name in (ENCODER, DECODER))
    expected = model.eval()(input_ids=torch.tensor([source]), decoder_input_ids=torch.tensor([written])).logits[0]
    mask = np.ones((1, len(source)), dtype=np.int64)
    [encoded] = encoder.run(None, {"input_ids": np.array([source]), "attention_mask": mask})
    context = {"encoder_hidden_states": encoded, "encoder_attention_mask": mask}
    cache = {name: tensor.numpy() for name, tensor in empty_cache(model).items()}
    largest = 0.0
    for token, wanted in zip(written, expected.numpy(), strict=True):
        logits, *present = decoder.run(None, {"input_ids": np.array([[token]])} | context | cache)
        cache = dict(zip(cache, present, strict=True))
        largest = max(largest, float(np.abs(logits[0, 0] - wanted).max()))
    if largest > TOLERANCE:
        raise SystemExit(f"The exported model's logits differ from PyTorch's by {largest:.3f}")
    return largest
