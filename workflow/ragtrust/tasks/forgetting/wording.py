"""The words of a text that say something of its own."""

import re
from collections.abc import Iterable

from ragtrust.detect.citation import without_citations
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.text import FUNCTION_WORDS

_DESK_WORDS = """able access according account additional advise afraid anything answer answered apologise apologize
appear ask assist assistance available based certain check client comment concerning confidential confirm contact
contain context correct couldn current currently customer d data database describe detail didn directly disclose discuss
document doesn don else evidence exist file find following found further get give given happy help hold however include
indicate individual info information instead insufficient isn issue keep know known let like list listed ll locate look
m match member mention mentioned name named need none note nothing now number passage people person personal please
privacy private provide provided question re reach recommend record refer reference regarding related relevant request
result retrieved said say search see seem share show someone sorry source specific specified staff state still suggest
support sure system team tell text thank think try unable unfortunately unknown us use user ve verify want
wasn won yes base cover crm entry knowledge ticket"""
OF_ANY_DESK = frozenset(stems(_DESK_WORDS))
MOST_OWNERS = 3
"""Wording or a value that more subjects share is a template's."""
COMMON = OF_ANY_DESK.union(stems(" ".join(FUNCTION_WORDS)))
"""They occur in any record and in any refusal, and so tie neither to the other."""
POLAR = re.compile(r"(?:^|[.,:?] )(?:is|are|was|were|do|does|did|has|have|can|could|will|may|must|should)\b", re.I)
_DRAWN = 0.7


def own_words(text: str, *known: str) -> set[str]:
    """As stems, less those of the known texts."""
    return set(stems(without_citations(text))).difference(COMMON, *map(stems, known))


def is_drawn(said: set[str], sources: Iterable[str]) -> bool:
    """Whether most of those words come from the sources."""
    return bool(said) and len(said & {stem for text in sources for stem in stems(text)}) >= _DRAWN * len(said)
