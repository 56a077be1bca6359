"""How large each kind of input may be. docs/configuration.md states these, and a test holds it to them."""

from collections.abc import Sequence
from pathlib import Path

from ragtrust.errors import UserError

# CPU seconds to read a tenth of each input and all of it, and to refuse one just past its limit. They are single runs
# of `PYTHONPATH=tests python -m support.large` on one AMD EPYC core. Peak memory includes 40 to 70 MB of start-up.
#
# Input                                          Tenth   All   Memory  Refusal
# CSV, 1 GB, streamed                              0.9   8.0    74 MB
# CSV, 2,000,000 rows                              0.9   9.0   935 MB      6.6
# JSON Lines, 5,000,000 rows, streamed             2.3    23    74 MB
# JSON Lines, a row of 50,000,000 characters       0.1   0.5   570 MB      0.2
# JSON, 1 GiB                                      0.8    12   2.5 GB      1.0
# Parquet, 2,000,000 rows                          0.9   9.1   960 MB      0.1
# Excel, 1,000,000 rows                            2.2    26   961 MB
# Excel, 500,000 tags in a tiny file               0.3   2.3   381 MB      0.1
# Word, 1,000,000 paragraphs                       0.7   6.7   215 MB
# Word, 10,000,000 characters in a tiny file       0.6   6.1    86 MB      0.1
# PowerPoint, 200,000 shapes                       0.2   1.6    85 MB
# PDF, 20,000 pages                                0.6   5.7   162 MB      1.6
# Text, 256 MiB                                    1.1    12   1.1 GB      0.1
# HTML, 256 MiB                                    1.6    17   1.1 GB      0.1
# Mail, 256 MiB                                    1.1    13   2.3 GB      0.1
# A folder of 50,000 files                         0.8   7.7    79 MB
# YAML, 20,000 values                              0.1   0.9    55 MB      0.1

MIB, GIB = 1 << 20, 1 << 30

# Tables.
TABLE_BYTES = 32 * GIB
JSON_BYTES = 1 * GIB
"""Unlike JSON Lines, JSON is read whole. It holds for a published data set's files too."""
ROWS = 2_000_000
STREAMED_ROWS = 50_000_000
COLUMNS = 100_000
ROW_CHARACTERS = 50_000_000
"""A row may be a whole trace, or a batch of spans. For Parquet it counts unpacked bytes."""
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
"""With each alias counted as all that it stands for, and a text as one value per 100 characters."""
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
