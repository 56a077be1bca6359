"""Links in the docs, and pointers to the docs from the code, lead somewhere."""

import re

from ragtrust.paths import PROJECT

PAGES = [
    PROJECT / "README.md",
    PROJECT / "CHANGELOG.md",
    PROJECT / "results/README.md",
    *sorted((PROJECT / "docs").rglob("*.md")),
]
POINTING = ("bench", "conf", "notebooks", "profiles", "workflow")


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_relative_link_and_anchor_resolves():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(PROJECT)}: {link}")
    assert broken == []


def test_every_pointer_to_a_page_resolves():
    files = [PROJECT / "Snakefile", *(file for folder in POINTING for file in (PROJECT / folder).rglob("*"))]
    broken = [
        f"{file.relative_to(PROJECT)}: {pointer}"
        for file in files
        if file.suffix in (".py", ".yaml", ".smk", ".md", ".ipynb", "") and file.is_file()
        for pointer in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text())
        if not (PROJECT / pointer).is_file()
    ]
    assert broken == []
