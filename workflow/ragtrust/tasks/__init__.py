"""The experiments: each folder has its tasks and their view. The rest of the package knows none of them."""
