"""onnxruntime, with its telemetry off. That must be set before the library loads, so all imports come through here."""

import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from onnxruntime import quantization

__all__ = ["onnxruntime", "quantization", "session_on_one_thread"]


def session_on_one_thread(model: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)
