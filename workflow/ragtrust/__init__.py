"""Measure how far a retrieval-augmented system can be trusted."""

import os

__version__ = "0.2.0"

# The libraries read these when they are imported, and private text must stay put.
os.environ.update(
    DO_NOT_TRACK="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_UPDATE_DOWNLOAD_COUNTS="0",
    MLFLOW_DISABLE_TELEMETRY="true",
    VLLM_NO_USAGE_STATS="1",
)
