"""Entities of the same type, from a DBpedia SPARQL endpoint."""

import json
import re
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

from ragtrust.errors import UserError
from ragtrust.http import Http
from ragtrust.journal import Journal
from ragtrust.storage import digest

_QUERY = """PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
SELECT DISTINCT ?name WHERE {
  ?thing rdfs:label %s@en ; a ?type .
  FILTER (STRSTARTS(STR(?type), "http://dbpedia.org/ontology/"))
  FILTER (?type != <http://dbpedia.org/ontology/Location>)
  FILTER NOT EXISTS { ?thing a ?narrower . ?narrower rdfs:subClassOf ?type }
  ?other a ?type ; rdfs:label ?name .
  FILTER (LANG(?name) = "en")
} LIMIT 200"""
"""Every place is also a Location, which has no subclasses and so would pass for the narrowest type."""
_RETRIES, _SECONDS = 2, 130
"""The public endpoint gives a query 120 s."""


class Dbpedia:
    """Replies are journalled, so a study does not change when DBpedia does."""

    def __init__(self, url: str, journal: Path) -> None:
        self._url = url
        self._journal = Journal[str](journal / "dbpedia" / digest(url))

    def same_type(self, name: str) -> list[str]:
        """Names that share the narrowest type of the entity with this label; none if there is no such entity."""
        query = _QUERY % json.dumps(name, ensure_ascii=False)
        found = self._journal.value(query, lambda: self._select(query))
        labels = (re.sub(r" \(.*\)$", "", " ".join(label.split())) for label in found)
        return sorted({label for label in labels if label and not label.startswith("List of ")})

    def _select(self, query: str) -> list[str]:
        address = f"{self._url}{'&' if '?' in self._url else '?'}{urlencode({'query': query})}"
        with closing(Http(_RETRIES, _SECONDS, follow_redirects=True)) as http:
            response = http.send("GET", address, headers={"Accept": "application/sparql-results+json"})
        # A query that runs out of time there is answered with the rows found so far.
        is_partial = response.status == 206 or response.headers.get("x-sql-state") == "S1TAT"
        cause = "its time ran out" if is_partial else f"HTTP {response.status}" if response.status else response.text
        with suppress(ValueError, KeyError, TypeError):
            if response.ok and not is_partial:
                return [str(row["name"]["value"]) for row in response.json()["results"]["bindings"]]
        raise UserError(
            f"{self._url} gave no SPARQL results ({cause}). "
            "Run again, or set distractors.entities to local in conf/method/trustscore.yaml. Earlier results are kept."
        )
