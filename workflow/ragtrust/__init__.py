"""Measure how far a retrieval-augmented system can be trusted."""

import os
import sys

__version__ = "0.3.0"

if sys.platform == "win32":
    sys.exit("ragtrust needs Linux: on Windows, install it inside WSL 2.")

# The libraries read these when they are imported, and private text must stay put.
os.environ.update(
    DO_NOT_TRACK="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_UPDATE_DOWNLOAD_COUNTS="0",
    MLFLOW_DISABLE_TELEMETRY="true",
    VLLM_NO_USAGE_STATS="1",
)
