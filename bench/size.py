"""Indexing as many pages as FEVER has, and the audit's retrieval on them; indexing as many mails as Enron has."""

import io
import tarfile
from pathlib import Path

from bench.measure import Cost, costs_until, scratch_study
from bench.pages import pages, write_as_fever

PAGES, MAILS = 5_416_537, 500_000


def audit_costs(count: int) -> dict[str, Cost]:
    """The forgetting experiment's jobs up to retrieval, at 1,000 revoked facts among about 13,000 claims."""
    with scratch_study():
        write_as_fever(Path("data/fever"), count, claimed_pages=2200, claims_a_page=6)
        costs = costs_until("retrieve", experiment="forgetting", data_dir="data")
        return {stage: cost for stage, cost in costs.items() if stage != "fetch"}


def mail_cost(count: int) -> Cost:
    with scratch_study():
        folder = Path("data/enron")
        folder.mkdir(parents=True)
        (folder / "name2email.json").write_text("{}")
        with tarfile.open(folder / "enron_mail_20150507.tar.gz", "w:gz", compresslevel=1) as archive:
            # Five pages make a body of about 290 words.
            for number, parts in enumerate(zip(*[pages(5 * count)] * 5, strict=True)):
                sender, receiver = (f"{part.title.replace(' ', '.')}@example.org" for part in parts[:2])
                headers = f"From: {sender}\r\nTo: {receiver}\r\nSubject: {parts[2].title}\r\n"
                mail = (f"{headers}Date: Mon, 14 May 2001 16:39\r\n\r\n" + "\n".join(p.text for p in parts)).encode()
                member = tarfile.TarInfo(f"maildir/user{number % 150}/inbox/{number}.")
                member.size = len(mail)
                archive.addfile(member, io.BytesIO(mail))
        return costs_until("index", experiment="benchmark", data_dir="data", tasks="privacy")["index"]


def listed(costs: dict[str, Cost]) -> str:
    return ", ".join(f"{stage} {cost}" for stage, cost in costs.items())


def main() -> None:
    print(f"size, {PAGES:,} pages: {listed(audit_costs(PAGES))}", flush=True)
    print(f"size, {MAILS:,} mails: index {mail_cost(MAILS)}")


if __name__ == "__main__":
    main()
