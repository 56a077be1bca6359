"""The index of a reply's passages, against the plain way of computing the same."""

from hypothesis import given
from hypothesis import strategies as st

from ragtrust.api import evaluate
from ragtrust.detect import claims, evidence
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.evidence import indexed
from ragtrust.detect.text import sentences
from ragtrust.judges import rules
from ragtrust.tasks.application import statements

WORDS = st.sampled_from(["ferry", "ferries", "ticket", "soup", "harbour", "31", "the", "of", "crowns", "quay", "tide"])
SENTENCE = st.lists(WORDS, min_size=1, max_size=30).map(" ".join)
PASSAGES = st.lists(st.lists(SENTENCE, max_size=6).map("! ".join), max_size=5)


def slow_evidence(claim, passages):
    pieces = [(number, piece) for number, passage in enumerate(passages) for piece in sentences(passage)]
    missing, room, chosen = set(stems(claim)), 120, set()
    shared = [missing.intersection(stems(piece)) for _, piece in pieces]

    def worth(at):
        source = pieces[at][0]
        opens = (at == 0 or pieces[at - 1][0] != source) and any(pieces[one][0] == source for one in chosen)
        return 2 * len(shared[at] & missing) + len(shared[at]) + 2 * opens + (at - 1 in chosen or at + 1 in chosen)

    while room > 0 and len(chosen) < len(pieces):
        best = max((at for at in range(len(pieces)) if at not in chosen), key=worth)
        if chosen and not worth(best):
            break
        chosen.add(best)
        missing -= shared[best]
        room -= max(4, len(pieces[best][1].split()))
    return " ".join(pieces[at][1] for at in sorted(chosen))


@given(SENTENCE, PASSAGES)
def test_the_index_picks_the_same_evidence_and_nearest_sentence(claim, passages):
    def near(text):
        return claims.coverage(claim, text)

    best = max(passages, key=near, default="")
    nearest = (passages.index(best), max(sentences(best), key=near)) if near(best) else None
    assert indexed(passages).nearest(claim) == nearest
    assert indexed(passages).evidence(claim) == slow_evidence(claim, passages)


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda first: calls.append(first) or real(first))
    return calls


def test_work_grows_with_the_claims_plus_the_passages(monkeypatch, tmp_path):
    read = [counting(monkeypatch, evidence, name) for name in ("terms", "roots", "stems", "sentences")]
    judged = counting(monkeypatch, rules, "_support")

    def work(size):
        facts = [f"The ferry of line {size + n} sails at noon." for n in range(size)]
        ids = [f"d{n}" for n in range(2 * size)]
        passages = [*facts, *(f"The ferry has {size + n} seats." for n in range(size))]
        row = {"question": "When?", "answer": " ".join(facts), "passages": passages, "retrieved": ids, "citations": ids}
        for calls in (*read, judged):
            calls.clear()
        assert evaluate([row], judge="rules", directory=tmp_path).items[0]["cite_recall"] == 1
        return sum(len(text) for calls in read for text in calls), len(judged)

    assert all(large < 5 * small for small, large in zip(work(10), work(40), strict=True))


def test_each_source_line_is_read_once(monkeypatch):
    read = counting(monkeypatch, statements, "words")
    reply = "It is deep.\n" + "Source: a.pdf\n" * 50 + "and so on " * 9
    assert statements.body_and_sources(reply) == (reply, "")
    assert sum(map(len, read)) <= len(reply)
