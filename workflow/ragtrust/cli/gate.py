"""Test a run against an earlier one or against limits, or else an audit by its adoption gates. Exits 0 if it passes, 1
if it fails or lacks evidence, and 2 on bad input."""

import argparse
from pathlib import Path

from ragtrust.cli import compare
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="such as results/v2, results/v2:MODEL or results/audit")
    parser.add_argument("settings", nargs="*", metavar="gate.KEY=VALUE", help="for an audit, in place of the run's")
    parser.add_argument("--against", metavar="RESULTS", help="the earlier run, such as results/v1")
    for option, limit in (("--max-drop", "it may get worse by"), ("--min", "it must reach"), ("--max", "it may reach")):
        parser.add_argument(option, action="append", default=[], metavar="METRIC=X", help=f"{limit} X; may be repeated")
    compare.add_shared_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    compares = arguments.max_drop or arguments.ignore or arguments.against is not None
    if not (compares or arguments.min or arguments.max or arguments.markdown or arguments.junit):
        return _adoption_gates(arguments)
    if arguments.settings:
        raise UserError("An audit's adoption gates take no options. Run them as a command of their own.")
    if compares and not arguments.against:
        raise UserError("Name the earlier run, as in --against results/v1.")
    return 0 if compare.passes(arguments) else 1


def _adoption_gates(arguments: argparse.Namespace) -> int:
    from ragtrust.config.schema import validate
    from ragtrust.report.freshness import staleness
    from ragtrust.tasks.forgetting.gates import GateSettings, has_evidence, rulings
    from ragtrust.tasks.forgetting.stored import TASK, Stored

    stored = Stored(arguments.results.expanduser())
    provenance = stored.provenance()
    given = provenance["config"]["settings"]["task"][TASK]["gate"]
    for word in arguments.settings:
        key, equals, value = word.partition("=")
        if not equals:
            raise UserError(f"'{word}' is not a setting. Write it as gate.max_leak=0.02.")
        given[key.removeprefix("gate.")] = value
    settings = validate(GateSettings, given, "gate")

    sources = stored.sources().values()
    print(f"Judged: {stored.folder}, written on {provenance.get('finished', 'an unrecorded date')}.")
    for source in sources:
        print(f"  {source.name}: {source.path} (SHA-256 {source.sha256[:12]})")
    for note in stored.sample().notes:
        print(f"  {note}")
    if reasons := list(staleness(stored.folder, sources)):
        print(f"The gates do not pass: these results are out of date. {' '.join(reasons)} Run the audit again.")
        return 1

    passed = True
    for model, figures in stored.figures().items():
        if provenance["config"]["settings"]["task"][TASK]["files"].get("probes") and not has_evidence(figures):
            print("  An earlier release wrote these results, and they lack today's checks. Run the audit again.")
        print(f"{model}, as a {settings.mode} under the {settings.policy} policy:")
        for ruling in rulings(figures, settings):
            print(f"  {ruling.state:<12}{ruling.gate:<12}{ruling.outcome.upper():<15}{ruling.why}")
            passed &= not ruling.blocks
    print("The gates pass." if passed else "The gates do not pass.")
    return 0 if passed else 1
