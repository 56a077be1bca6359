"""`ragtrust gate` on an audit: its adoption gates."""

import argparse
from collections import Counter

from ragtrust.errors import UserError


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.config.schema import validate
    from ragtrust.report.folder import Folder
    from ragtrust.report.freshness import AS_A_RECORD, has_changed, is_purged, staleness
    from ragtrust.tasks.forgetting.gates import GateSettings, has_evidence, worst_of
    from ragtrust.tasks.forgetting.stored import TASK, Stored
    from ragtrust.tasks.forgetting.verdict import EXIT_CODES, WORDS, verdict_of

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
    for note in stored.dataset().notes:
        print(f"  {note}")
    if reasons := list(staleness(stored.folder, sources)):
        print(f"Not proven: these results are out of date. {' '.join(reasons)} Run the audit again.")
        return EXIT_CODES["unproven"]
    if is_purged(stored.folder):
        changed = "".join(f" {source.path} has changed since." for source in sources if has_changed(source))
        print(f"  {AS_A_RECORD}{changed}")

    outcomes = []
    for model, figures in stored.figures().items():
        if provenance["config"]["settings"]["task"][TASK]["files"].get("probes") and not has_evidence(figures):
            print("  An earlier release wrote these results, and they lack today's checks. Run the audit again.")
        verdict = verdict_of(figures, Folder(stored.folder).rows(model, TASK), settings)
        print(f"{model}, as a {settings.mode} under the {settings.policy} policy:")
        for ruling in verdict.rulings:
            print(f"  {ruling.state:<12}{ruling.gate:<12}{ruling.outcome.upper():<15}{ruling.why}")
        counts = Counter(WORDS[subject.outcome].lower() for subject in verdict.subjects.values())
        if settings.mode == "census":
            print(f"  Subjects: {', '.join(f'{count:,} {words}' for words, count in sorted(counts.items()))}.")
        for note in verdict.notes:
            print(f"  {note}")
        outcomes.append(verdict.outcome)
    outcome = worst_of(outcomes)
    print(f"{WORDS[outcome]}. The gates {'pass' if outcome == 'pass' else 'do not pass'}.")
    return EXIT_CODES[outcome]
