"""The last check of a bundle's files, for keys and for this machine's paths."""

import os
import re
from pathlib import Path
from typing import Any

from ragtrust.config.keys import is_written_key, variables_named
from ragtrust.errors import UserError
from ragtrust.sharing.archive import DATA, MANIFEST, PLUGINS, files_in
from ragtrust.sharing.portable import is_outside, leaves
from ragtrust.storage import to_json

_NAMED_LIKE_A_KEY = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$", re.I)
_SHORTEST_KEY = 8
_WRITTEN_KEY = re.compile(r"""(key|token|secret|password)["']?\s*[:=]\s*["'](?=[\w.-]*\d)[\w.-]{16,}["']""", re.I)
_PATH = re.compile(r"(?<![\w/:.!~}-])/(?!dev/)[\w.-]+/[\w./-]+")


def key_variables(config: dict[str, Any]) -> set[str]:
    """Those that the config names."""
    named = {value for place, value in leaves(config) if place[-1].endswith("key_env") and isinstance(value, str)}
    return named | set(variables_named(to_json(config)))


def refuse_keys_in_options(config: dict[str, Any]) -> None:
    """Options go unchecked to a plug-in or to vLLM."""
    for place, value in leaves(config):
        is_passed_on = {"options", "engine"}.intersection(place) and not place[-1].endswith("_env")
        if is_passed_on and isinstance(value, str) and is_written_key(place[-1], value):
            raise UserError(
                f"{'.'.join(place)} is written out, so no bundle was written. Write ${{oc.env:NAME}} there."
            )


def refuse_leaks(folder: Path, study: Path, variables: set[str], is_private: bool) -> None:
    """Private text is packed as it is, so only keys are looked for in it."""
    names = variables | set(filter(_NAMED_LIKE_A_KEY.search, os.environ))
    keys = {name: value for name in names if len(value := os.environ.get(name, "")) >= _SHORTEST_KEY}
    homes = [f"{path}/" for path in (study, Path.home()) if path != path.parent]
    for file in files_in(folder):
        place = file.relative_to(folder)
        is_as_it_was = place.parts[0] == DATA or (is_private and place.parts[0] == "journal")
        is_code = place.parts[0] in (MANIFEST, PLUGINS)
        with file.open(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                for name in (name for name, value in keys.items() if value in line):
                    raise UserError(f"{place} holds the value of {name}, so no bundle was written. Take the key out.")
                if is_code and (written := _WRITTEN_KEY.search(line)):
                    raise UserError(
                        f"{place} has a {written[1]} written out, so no bundle was written. Read it from a variable."
                    )
                paths = () if is_as_it_was else _PATH.findall(line)
                for path in (one for one in paths if one.startswith(tuple(homes)) or (is_code and is_outside(one))):
                    raise UserError(f"{place} holds the path {path}, so no bundle was written. Make it relative.")
