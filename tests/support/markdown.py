"""Replies with any Markdown, sound or broken."""

from hypothesis import strategies as st

SIGNS = [
    *("\n", "\n", "\n\n", "\r\n", " ", " ", ". ", "! ", "? ", ": ", ":\n", "。", "।", "\u2028", "\x0c", "\0", "\t"),
    *("\n# ", "\n- ", "\n  - ", "\n1. ", "\n7) ", "\n> ", "\n• ", "\n    ", "\n---\n", "\n===\n", "\n```\n", "\n~~~ "),
    *("\n| a | b |\n|---|---|\n", " | ", "|\n", "**", "*", "`", "_", "[", "](", ")", "[1]", "\n[^1]: ", "\n[x]: "),
    *("<b>", "<!-- ", " -->", '{"', '": "', '"}', '", "', "\nSources:\n", "\\", "(", '"', "\n" + "> " * 30),
]


@st.composite
def replies(draw):
    """Numbered words, so that each can be looked for, among any of Markdown's signs."""
    signs = draw(st.lists(st.lists(st.sampled_from(SIGNS), min_size=1, max_size=3).map("".join), max_size=25))
    return "".join(f"{sign}{draw(st.sampled_from(['Word', 'word']))}{at}z" for at, sign in enumerate(signs))
