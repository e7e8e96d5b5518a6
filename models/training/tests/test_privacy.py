import os
import subprocess
import sys

from scene_store import MODELS


def test_running_a_model_leaves_no_device_id_or_queue_of_events(tmp_path):
    script = f"import decoys; decoys.onnxruntime.InferenceSession({str(MODELS / 'counter.onnx')!r})"
    # The runtime is quiet by itself where CI is set, so the child starts with nothing but a new home.
    bare = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run([sys.executable, "-c", script], cwd=MODELS / "training", env=bare, check=True)
    assert list(tmp_path.rglob("*")) == []
