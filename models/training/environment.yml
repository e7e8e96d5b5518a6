channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - pip
  - pip:
      - huggingface_hub~=2.8
      - mujoco~=4.2.0
      - mypy~=2.5.0
      - numba~=0.68.1
      - onnx~=1.24.0
      - onnxruntime~=1.32.0
      - opencv-python-headless~=5.1.0
      - pillow~=13.0
      - pytest~=9.2
      - ruff~=0.17.8
      - safetensors~=0.8.0
      - scikit-image~=0.26.0
