"""What the stored data of earlier releases needs in order to open. `report/migrations.py` completes their results."""

LOWER_CAPS = (64, 128, 256, 384)
"""The dimensions' `max_tokens` in a release. They are in the keys of the replies that it stored."""
_MOVED = {"ragtrust.forgetting.": "ragtrust.tasks.forgetting."}


def current_code(code: str) -> str:
    """The class that stored results name, where it is today. Only an audit's results are written again."""
    return next((new + code.removeprefix(old) for old, new in _MOVED.items() if code.startswith(old)), code)
