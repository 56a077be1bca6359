import re
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import pearsonr
from sklearn.metrics import roc_auc_score

from ragtrust.errors import UserError
from ragtrust.models import torch_tools
from ragtrust.records import Reply
from ragtrust.tasks.methods import ranking
from ragtrust.tasks.methods.confidence import self_consistency
from ragtrust.verify.trustscore import Answer, DistractorGenerator, TrustSettings
from ragtrust.verify.trustscore.dbpedia import Dbpedia
from ragtrust.verify.trustscore.gazetteer import Gazetteer
from ragtrust.verify.trustscore.numbers import find_numbers, nearby
from ragtrust.verify.trustscore.parts import ranked_parts, replaced
from support.server import Loopback, Raw

SETTINGS = TrustSettings.load().distractors
NAMES = Gazetteer({})


@pytest.fixture(scope="module")
def journal(tmp_path_factory):
    return tmp_path_factory.mktemp("journal")


@pytest.fixture(scope="module")
def distract(journal):
    """With the real NER and embedding models."""
    generator = DistractorGenerator(SETTINGS, journal)
    return lambda question, text: generator([Answer("a", question, text)])[0]


@pytest.mark.parametrize(
    ("question", "text", "part", "tier", "source"),
    [
        ("Who directed Tarn?", "Tarn was directed by Ada Voss in 1983.", "Ada Voss", "own entity", "list: director"),
        ("who directed tarn", "martin lindqvist", "martin lindqvist", "own entity", "list: director"),
        ("When did Tarn come out?", "Ada Voss made Tarn in 1983.", "1983", "own entity", "nearby number"),
        ("How many parts has Tarn?", "Tarn has 5 parts.", "5", "own noun or number", "nearby number"),
        ("What do Tarners speak?", "French, Dutch and German", "French", "own entity", "list: language"),
        ("What does Ada ride?", "Ada rides a unicorn.", "unicorn", "own noun or number", "embedding neighbour"),
        ("What did Ada injure?", "larynx", "larynx", "own noun or number", "embedding neighbour"),
        ("How did Ada leave?", "She left quietly.", "quietly", "own content word", "embedding neighbour"),
        ("Who is older, Ada Voss or Bo Lund?", "Bo Lund", "Bo Lund", "shared with the question", "the question"),
        ("Which word is it?", "the", "the", "any token", "embedding neighbour"),
    ],
)
def test_the_first_tier_that_has_anything_gives_six_wrong_variants(distract, question, text, part, tier, source):
    found = distract(question, text)
    assert (found.replaced, found.tier) == (part, tier)
    assert found.sources[0].startswith(source)
    assert len(set(found.options)) == 6
    assert not any(part.lower() in option.lower() for option in found.options)
    before, after = text.split(part)
    assert all(each.startswith(before.removesuffix("a ")) and each.endswith(after) for each in found.options)


def test_other_spellings_synonyms_and_names_already_in_the_answer_are_no_distractors(distract):
    assert not {"the United Kingdom", "Britain"} & set(distract("Where is Tarn?", "England").options)
    assert "Christian" not in distract("What is Ada's religion?", "Lutheran").options
    assert "Ukraine" not in distract("Where is Tarn?", "Ukrainian SSR").options
    assert not {"football", "soccer"} & set(distract("What does Ada play?", "soccer").options)
    assert not any(each.count("German") > 1 for each in distract("What do Tarners speak?", "French and German").options)
    assert not {"magazines", "periodical"} & set(distract("What is Tarn?", "magazine").options)


@pytest.mark.parametrize(
    ("question", "text", "part", "source"),
    [
        ("Which state is Tarn in?", "New York", "New York", "US state"),
        ("Which city is Tarn in?", "New York", "New York", "American city"),
        ("Where was it held?", "It was held in Lyon, France.", "Lyon, France", "address in a nation"),
        (
            "Where is Tarn?",
            "In Palo Alto, California, United States.",
            "Palo Alto, California, United States",
            "address",
        ),
        ("Where is Tarn sold?", "France, Spain and Italy", "France", "country"),
        ("Which tree gave Ada her tennis racquet?", "Alder", "Alder", "tree"),
        ("What party is Ada in?", "Ada is in the green party.", "green party", "political party"),
        ("What sport does Tarn Town F.C. play?", "Tarn Town F.C. plays rugby.", "rugby", "sport"),
        ("What genre is Tarn?", "Tarn, by The Kinks, is a rock song.", "rock", "music genre"),
        ("What did Ada die of?", "Ada died of ovarian cancer.", "ovarian cancer", "disease"),
        ("Who was the composer of Tarn?", "A. R. Voss was the composer of Tarn.", "A. R. Voss", "composer"),
        ("Who was the composer of Tarn?", "A.R. Rahman was the composer.", "A.R. Rahman", "composer"),
        ("Which college?", "The University of Texas, Austin.", "University of Texas, Austin", "university"),
        ("What money is used in Tarn?", "The Swiss franc.", "Swiss franc", "currency"),
        ("Which monarch founded Tarn?", "King Olav III", "King Olav III", "king"),
        ("Which poem did Ada read?", 'She read "Under the Ice".', "Under the Ice", "poem"),
    ],
)
def test_a_name_is_replaced_whole_by_what_the_question_asks_for(distract, question, text, part, source):
    found = distract(question, text)
    assert (found.replaced, found.sources[0].removeprefix("list: ")[: len(source)]) == (part, source)


def test_what_restates_the_question_is_left_alone(distract):
    options = distract("How many parts has season 7?", "Season 7 has 7 parts.").options
    assert len(options) == 6 and all(re.fullmatch(r"Season 7 has \d+ parts\.", each) for each in options)


def test_a_yes_has_only_its_opposite(distract):
    assert distract("Is Tarn deep?", "Yes, it is deep.").options == ("No.",)
    assert distract("Which song opens Tarn?", "No Woman No Cry").tier != "yes or no"


def test_a_second_run_loads_no_model(distract, journal, monkeypatch):
    answers = [Answer("a", "Who directed Tarn?", "Ada Voss"), Answer("b", "What does Ada ride?", "a unicorn")]
    first = [distract(answer.question, answer.text) for answer in answers]
    monkeypatch.setattr(torch_tools, "load", None)
    assert DistractorGenerator(SETTINGS, journal)(answers) == first


def test_the_users_names_and_dbpedia_come_before_the_built_in_list(journal):
    names = ["Ada Voss", "Ada Voss Jr", "Per Holm (director)", "List of directors", "Siv Berg"]
    body = {"results": {"bindings": [{"name": {"type": "literal", "xml:lang": "en", "value": name}} for name in names]}}
    paths = []
    with closing(Loopback(lambda handler: paths.append(handler.path) or Raw(body))) as server:
        extra = {"person": {"crew": ["Ada Voss", "Bo Lund"]}}
        settings = SETTINGS.model_copy(update={"entities": "dbpedia", "dbpedia_url": server.url, "extra_names": extra})
        (found,) = DistractorGenerator(settings, journal)([Answer("a", "Who directed Tarn?", "Ada Voss")])
        Dbpedia(server.url, journal).same_type("Ada Voss")
        Dbpedia(server.url, journal).same_type('Bo "} \\')
    assert (set(found.options[:2]), found.options[2]) == ({"Per Holm", "Siv Berg"}, "Bo Lund")
    assert found.sources[:3] == ("dbpedia", "dbpedia", "list: crew")
    first, second = (parse_qs(urlsplit(path).query)["query"][0] for path in paths)
    assert '"Ada Voss"@en' in first and r'"Bo \"} \\"@en' in second


NO_ROWS = {"results": {"bindings": []}}
CUT_SHORT = [Raw(NO_ROWS, 206), Raw(NO_ROWS, headers={"X-SQL-State": "S1TAT"})]


@pytest.mark.parametrize("reply", [Raw({}, 503), Raw(b"<html>"), Raw({"results": None}), *CUT_SHORT])
def test_a_failure_of_dbpedia_is_reported_and_not_stored(tmp_path, reply):
    with closing(Loopback(lambda handler: reply)) as server, pytest.raises(UserError, match="to local"):
        Dbpedia(server.url, tmp_path).same_type("Ada Voss")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "new", "expected"),
    [
        ("It is in the United States.", "France", "It is in France."),
        ("It is in France.", "the Netherlands", "It is in the Netherlands."),
        ("France makes it.", "the Netherlands", "The Netherlands makes it."),
        ("The Nile feeds it.", "the Rhine", "The Rhine feeds it."),
        ("She is an actor.", "singer", "She is a singer."),
        ("A dog did it.", "elephant", "An elephant did it."),
        ("Football", "tennis", "Tennis"),
        ("france", "Spain", "spain"),
        ("5, not 15 or 5.5, but 5.", "7", "7, not 15 or 5.5, but 7."),
    ],
)
def test_a_replacement_keeps_the_text_well_formed(text, new, expected):
    assert replaced(text, ranked_parts("?", text, [], NAMES)[0][1], new) == expected


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("1997–98", r"(19|20)\d\d–\d\d"),
        ("the 1980s", r"(19|20)\d0s"),
        ("2,500 km", r"\d,\d00"),
        ("1.68", r"\d\.\d\d"),
        ("her 22nd", r"\d*(?:1\dth|1st|2nd|3rd|[04-9]th)"),
        ("June 30", r"1\d|2[0-8]"),
        ("99%", r"\d\d|100"),
        ("0", r"\d+"),
        ("three", r"[a-z]+"),
    ],
)
def test_nearby_numbers_keep_their_form(text, form):
    ((start, end, _),) = find_numbers(text)
    others = nearby(text, start, end)
    assert len(set(others)) >= 6 and text[start:end] not in others
    assert all(re.fullmatch(form, other) for other in others), others


@given(st.text("0123456789,.-–/ sthnd%aA'İſ") | st.text())
def test_any_text_has_parts_that_can_be_replaced(text):
    for _, part in ranked_parts("?", text, [], NAMES):
        assert text[part.start : part.end] == part.text
        for new in nearby(text, part.start, part.end) if part.group in ("date", "number") else ["other"]:
            assert replaced(text, part, new)


@given(st.lists(st.tuples(st.sampled_from([0, 0.2, 0.5, 1]), st.sampled_from([0, 1])), min_size=1, max_size=30))
def test_the_measures_match_scipy_and_scikit_learn_and_ignore_order(pairs):
    signal, correct = np.array(pairs, dtype=float).T
    varied = len(set(correct)) > 1
    assert ranking.auroc(signal, correct) == (pytest.approx(roc_auc_score(correct, signal)) if varied else None)
    expected = pytest.approx(pearsonr(signal, correct)[0], abs=1e-9) if varied and len(set(signal)) > 1 else None
    assert ranking.pearson(signal, correct) == expected
    assert ranking.risks(signal, correct) == pytest.approx(ranking.risks(signal[::-1], correct[::-1]))


def test_tied_answers_share_their_errors():
    assert ranking.risks(np.array([1.0, 0, 1, 0]), np.array([1.0, 0, 0, 0])) == pytest.approx([0.5, 0.5, 2 / 3, 0.75])


def test_restating_the_question_is_no_agreement():
    answer = Answer("a", "Who built the Tarn dam?", "Ada Voss built the Tarn dam.")
    said = ["ada voss", "Voss.", "Bo Lund built the Tarn dam.", "Someone", "The Tarn dam"]
    assert self_consistency(answer, [*map(Reply, said), Reply("", "filtered")]) == 0.4
