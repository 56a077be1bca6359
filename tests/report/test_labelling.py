"""Labelling on the page, and what the report then leads with."""

import csv
import json

import pytest
from playwright.sync_api import expect

from ragtrust.report.blocks import Statement, Table
from ragtrust.report.compose import blocks_of
from ragtrust.report.corrected import with_labels
from ragtrust.report.review import checks, of_replies
from support.pages import TASK, results_of, row, write_page

ROWS = [
    row(f"kit-{n}", condition, None if n == 11 else float(n % 3 == 0), f"Reply {n}.\n" + "More.\n" * 80)
    for n in range(12)
    for condition in ("pre", "post")
]
CHECKS = checks(ROWS)
DRAW = sorted(CHECKS.keys() - {"kit-11"}, key=CHECKS.get)
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"


def address(condition="post"):
    return f"#items?task={TASK}&metric=leaked&of={condition}&model=a&label=1"


@pytest.fixture
def results(study):
    return results_of(study, {"a": ROWS, "b": ROWS})


def labelled(study, results, labels, check=CHECKS.get):
    lines = [f"{item},leaked,{label},a,post,{check(item)}\n" for item, label in labels.items()]
    return with_labels(
        results, [study.write("given.csv", "item_id,metric,label,model,condition,check\n" + "".join(lines))]
    )


def press(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)


def save(tab):
    with tab.expect_download() as saving:
        tab.click("#save")
    return saving.value.path()


def saved(tab, *columns):
    with save(tab).open(encoding="utf-8-sig", newline="") as file:
        return [tuple(line[name] for name in columns or ("item_id", "label")) for line in csv.DictReader(file)]


def test_keys_that_scroll_record_nothing(study, results, visit):
    tab = visit(write_page(study, results), address())
    # Chromium scrolls only what it has painted.
    expect(tab.locator("#unlabelled")).to_be_focused()
    tab.screenshot()
    press(tab, "Space")
    tab.wait_for_function("byId('labels').scrollTop > 0")
    press(tab, "Enter", "PageDown", "ArrowDown", "End", "Shift+Space")
    tab.click("[data-key=n]")
    press(tab, "Space", "Enter")
    tab.focus("[data-key=y]")
    press(tab, "Space")
    assert saved(tab) == [(DRAW[0], "no")]


def test_no_label_is_lost(study, results, visit):
    path = write_page(study, results)
    tab = visit(path, address())
    press(tab, "y", "n", "Backspace", "Backspace", "s", "s", "s", "y", "Backspace", "Delete")
    tab.reload()
    expect(tab.locator("#progress")).to_contain_text("Item 5 of 11. 2 labelled. 2 not saved")
    other = visit(path, address("pre"))
    press(other, "n")
    press(tab, "y")
    assert [line for line in saved(other, "condition", "item_id", "label") if line[2]] == [
        ("pre", DRAW[0], "no"),
        *(("post", DRAW[at], label) for at, label in ((0, "yes"), (1, "no"), (4, "yes"))),
    ]
    found = with_labels(results, [save(tab)])
    assert [found.estimate("a", TASK, f"{one}/corrected", "leaked_by_labels").n for one in ("pre", "post")] == [1, 3]
    stored = json.dumps(tab.evaluate("({ ...localStorage })"))
    assert "yes" in stored and not any(word in stored for word in ("kit", "Reply", "leaked", TASK))

    # The same replies to another prompt have no label.
    changed = [row(one.item_id, one.condition, 0.0, one.reply, "Where does Max live?") for one in ROWS]
    write_page(study, results_of(study, {"a": changed}))
    tab.reload()
    expect(tab.locator("#progress")).to_contain_text("Item 1 of 12. 0 labelled")


def test_a_second_sitting_goes_on_from_the_labels_that_the_run_was_given(study, results, visit):
    given = {DRAW[0]: "yes", DRAW[1]: "0.5", "kit-11": "no"}
    path = write_page(study, labelled(study, results, given, lambda item: of_replies(CHECKS[item])))
    tab = visit(path, address())
    expect(tab.locator("#estimates")).to_contain_text("0.750")
    expect(tab.locator("#estimates")).to_contain_text("corrected by your 2 labels; the judge alone gives 0.364")
    expect(tab.locator("#progress")).to_contain_text("Item 3 of 11. 2 labelled.")
    press(tab, "n")
    # Saving does not vouch for what the earlier labeller saw.
    assert set(saved(tab, "label", "check")) == {
        ("no", CHECKS[DRAW[2]]),
        *((label, of_replies(CHECKS[item])) for item, label in given.items()),
    }
    write_page(study, labelled(study, results, {DRAW[2]: "yes"}))
    tab.reload()
    assert saved(tab) == [(DRAW[2], "yes")]


def test_without_storage_leaving_is_warned_of_until_the_labels_are_saved(study, results, visit):
    tab = visit(write_page(study, results), address())
    tab.add_init_script(NO_STORAGE)
    tab.reload()
    may_leave = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert tab.evaluate(may_leave)
    press(tab, "y")
    expect(tab.locator("#progress")).to_contain_text("cannot keep your labels")
    assert not tab.evaluate(may_leave)
    assert saved(tab) == [(DRAW[0], "yes")] and tab.evaluate(may_leave)


def test_on_a_phone_every_button_is_on_the_screen(study, results, visit):
    tab = visit(write_page(study, results), address(), width=320)
    tab.evaluate("byId('labels').scrollTop = 500")
    for button in tab.locator("#labels .top button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_the_corrected_figure_leads_and_all_else_is_said_to_be_the_judge_s(study, results):
    blocks = blocks_of(labelled(study, results, dict.fromkeys(DRAW, "no")))
    said = [block for block in blocks if isinstance(block, Statement)]
    verdict = next(one for one in said if one.kind == "verdict")
    assert "0.0% for a (post) (95% interval 0.0 to" in verdict.lead and "the judge alone gives 36.4" in verdict.lead
    assert "as few as 11 labels" in verdict.text
    key = ("a", TASK, "post", "leaked")
    tests = [one for one in said if one.kind == "chance"]
    assert {(key in one.figures, "by the judge alone" in one.lead) for one in tests} == {(True, True), (False, False)}
    cells = dict(next(block for block in blocks if isinstance(block, Table)).figures)
    assert cells[key].text == "0.000" and cells[key].detail.endswith("corrected; judge 0.364")
    assert cells["b", *key[1:]].text == "0.364" and "corrected" not in cells["b", *key[1:]].detail


def test_labels_that_are_unused_or_untied_are_warned_of(study, results):
    def warnings(*arguments):
        blocks = blocks_of(labelled(study, results, *arguments))
        return " ".join(one.lead for one in blocks if isinstance(one, Statement) and one.kind == "warning")

    assert warnings({DRAW[0]: "no"}) == ""
    assert "Not used: 1 label of leaked in post" in warnings({DRAW[0]: "no", "kit-11": "no"})
    assert "cannot be told" in warnings({DRAW[0]: "no"}, lambda item: "")
