"""How large each kind of input may be. docs/configuration.md states these, and a test holds it to them."""

from collections.abc import Sequence
from pathlib import Path

from ragtrust.errors import UserError

MIB, GIB = 1 << 20, 1 << 30

# Tables.
TABLE_BYTES = 32 * GIB
JSON_BYTES = 1 * GIB
"""Unlike JSON Lines, JSON is read whole."""
ROWS = 2_000_000
STREAMED_ROWS = 50_000_000
COLUMNS = 100_000
ROW_CHARACTERS = 50_000_000
"""A row may be a whole trace, or a batch of spans."""
CELL_CHARACTERS = 10_000_000
WORKBOOK_CELLS = 50_000_000
"""With the empty ones to the left of a filled one."""

# One exchange, from a log or a live system.
EXCHANGE_CHARACTERS = 10_000_000
EXCHANGE_PASSAGES = 10_000
HTTP_REPLY_BYTES = 64 * MIB

# Conversations.
CONVERSATION_MESSAGES = 100_000
SCRIPT_TURNS = 1_000
EARLIER_PASSAGES, RECENT_MESSAGES, EARLIER_USER_MESSAGES = 20, 6, 6
"""What a turn keeps of those before it, so that time and memory grow in proportion to the turns."""
OPEN_CONVERSATIONS = 10_000
"""Of those that a later row may go on with, by its `previous_response_id`."""

# Documents.
FOLDER_FILES = 10_000_000
DOCUMENT_BYTES = 256 * MIB
HTML_NESTING = 10_000
MAIL_PARTS = 5_000
MAIL_HEADER_CHARACTERS = 100_000
PDF_PAGES = 20_000

# Packed files. Real ones stay far below these ratios, which keep the work in proportion to the file's size.
OFFICE_UNPACKED_BYTES = 1 * GIB
OFFICE_NESTING = 256
OFFICE_TAGS_A_BYTE, OFFICE_TAGS_ALWAYS = 10, 500_000
TEXT_A_BYTE, TEXT_ALWAYS = 200, 10_000_000
PDF_CONTENT_A_BYTE, PDF_CONTENT_ALWAYS = 50, 2_000_000

BUNDLE_BYTES, BUNDLE_FILES = 64 * GIB, 1_000_000
BUNDLE_A_BYTE, BUNDLE_ALWAYS_BYTES = 200, 256 * MIB
BUNDLE_MANIFEST_BYTES = 64 * MIB

YAML_BYTES = 1 * MIB
YAML_VALUES = 20_000
"""With each alias counted as all that it stands for."""
YAML_NESTING = 30

NESTING = 100
"""Of JSON, of a mail's parts and of folders."""


def in_words(size: int) -> str:
    """A number of bytes, as messages and the docs give it."""
    unit, name = next(((unit, name) for unit, name in ((GIB, "GiB"), (MIB, "MiB")) if size >= unit), (1, "bytes"))
    return f"{size // unit:,} {name}"


def refuse_if_over(path: Path, most_bytes: int, remedy: str) -> None:
    if path.stat().st_size > most_bytes:
        raise UserError(f"{path} is over {in_words(most_bytes)}. {remedy}")


def in_proportion(path: Path, a_byte: int, always: int) -> int:
    """How much a packed file may unpack to."""
    return max(always, a_byte * path.stat().st_size)


def is_too_deep(value: object) -> bool:
    """Level by level, since such a value would overflow the stack of code that recurses."""
    level = [value]
    for _ in range(NESTING + 1):
        if not (nested := [one for one in level if isinstance(one, dict | list | tuple)]):
            return False
        # By identity, since a function's reply may hold one list many times, or hold itself.
        distinct = {id(one): one for one in nested}.values()
        level = [inner for one in distinct for inner in (one.values() if isinstance(one, dict) else one)]
    return True


def excess_in(texts: Sequence[str], passages: Sequence[str]) -> str:
    """What makes one exchange too large to score, or nothing."""
    if len(passages) > EXCHANGE_PASSAGES:
        return f"over {EXCHANGE_PASSAGES:,} passages"
    is_long = sum(map(len, [*texts, *passages])) > EXCHANGE_CHARACTERS
    return f"over {EXCHANGE_CHARACTERS:,} characters" if is_long else ""
