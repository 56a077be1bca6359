"""What is under test: our own pipeline, an HTTP service, a Python callable, or logs."""
