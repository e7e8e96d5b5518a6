"""onnxruntime, with its telemetry off. That must be set before the library loads, so all imports come through here."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from onnxruntime import quantization

__all__ = ["onnxruntime", "quantization"]
