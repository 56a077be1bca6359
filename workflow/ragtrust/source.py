"""A hash of just the source code that some definitions reach, since Snakemake does not see imported code.

Names are followed from definition to definition, within the package and the user's own code, and so are texts of
the form `module:Name`. Nothing is imported.
"""

import ast
import functools
import importlib.util
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from ragtrust import storage
from ragtrust.paths import PACKAGE
from ragtrust.storage import digest

TARGET = re.compile(r"[^\W\d][\w.]*:\w+|ragtrust(?:\.\w+)+")
EVERYTHING, _ON_IMPORT = "*", ""
Name = tuple[str, str]
"""A module, and a name in it."""


class _Module:
    def __init__(self, name: str, path: Path) -> None:
        text = importlib.util.decode_source(path.read_bytes())
        self.name, self.path, self._lines = name, path, text.split("\n")
        self.bound: dict[str, list[ast.stmt | Name]] = defaultdict(list)
        self.read = functools.cache(self._read)
        for statement in ast.parse(text, path).body:
            self._bind(statement)

    def _bind(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Import() | ast.ImportFrom():
                for name, origin in self._imported(statement):
                    self.bound[_ON_IMPORT if name == EVERYTHING else name].append(origin)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                self.bound[name].append(statement)
                # A decorator of the module's own may register it somewhere.
                used = (
                    node.id for one in statement.decorator_list for node in ast.walk(one) if isinstance(node, ast.Name)
                )
                if any(isinstance(origin, ast.stmt) for one in used for origin in self.bound.get(one, ())):
                    self.bound[_ON_IMPORT].append(statement)
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                self.bound[name].append(statement)
            case ast.If(ast.Name("TYPE_CHECKING")) | ast.Expr(ast.Constant()):
                pass
            case _:
                self.bound[_ON_IMPORT].append(statement)

    def _imported(self, statement: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, Name]]:
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                yield alias.asname or alias.name.partition(".")[0], (alias.name, EVERYTHING)
            else:
                package = self.name if self.path.stem == "__init__" else self.name.rpartition(".")[0]
                module = importlib.util.resolve_name("." * statement.level + (statement.module or ""), package)
                yield alias.asname or alias.name, (module, alias.name)

    def _read(self, node: ast.stmt | ast.expr) -> tuple[str, set[Name], set[str]]:
        """Its text, the names that it uses, and the members of `self` that it uses: all, if it hands `self` on."""
        names, members, selves = set(), set(), 0
        for inner in ast.walk(node):
            match inner:
                case ast.Name("self" | "cls"):
                    selves += 1
                case ast.Name(name) if name in self.bound:
                    names.add((self.name, name))
                case ast.Attribute(ast.Name("self" | "cls") | ast.Call(ast.Name("type"), [ast.Name("self")]), member):
                    members.add(member)
                    selves -= 1
                case ast.Attribute(ast.Call(ast.Name("super")), member):
                    members.add(member)
                case ast.Constant(str(text)) if TARGET.fullmatch(text):
                    names.add(_name_of(text))
                case ast.Import() | ast.ImportFrom():
                    names.update(origin for _, origin in self._imported(inner))
        first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
        return "\n".join(self._lines[first - 1 : node.end_lineno]), names, {EVERYTHING} if selves else members

    def parts(self, name: str) -> Iterator[ast.stmt | Name]:
        yield self.name, _ON_IMPORT
        yield from self.bound.get(name, ())
        if name == EVERYTHING:
            yield from ((self.name, one) for one in self.bound)
        elif name and name not in self.bound:
            yield f"{self.name}.{name}", EVERYTHING
            # A package that imports its names on first use.
            lazy = self.path.parent.iterdir() if "__getattr__" in self.bound else ()
            yield from ((f"{self.name}.{path.stem}", EVERYTHING) for path in lazy)


class Source:
    def __init__(self, work: Path, with_package: bool = True) -> None:
        self._folders = [work / "plugins", work]
        self._packages = {"ragtrust": PACKAGE if with_package else None}
        self._module = functools.cache(self._load)
        self._earlier: dict[str, str] = {}
        self._found: dict[str, str] = {}

    def remember(self) -> None:
        """Keep the versions that rest on the package alone, since following its names takes most of a second."""
        if self._found.keys() - self._earlier.keys():
            with suppress(OSError):
                storage.write(_remembered(), {self.package_state: self._earlier | self._found})

    def recall(self) -> None:
        """They hold for every study, until any file of the package changes."""
        with suppress(OSError, ValueError):
            self._earlier = storage.read(_remembered(), dict[str, dict[str, str]]).get(self.package_state, {})

    def version(self, targets: Iterable[str], task: type = object, hooks: Iterable[str] = ()) -> str:
        """Of the task's class only the `hooks` count, and the members that they lead to."""
        classes, targets = {(kind.__module__, kind.__name__) for kind in task.__mro__}, sorted(set(targets))
        if not all(name.startswith("ragtrust.") for name in [*targets, *[task.__module__] * (task is not object)]):
            return self._version(targets, classes, hooks)
        key = digest([self.package_state, targets, sorted(classes), hooks := sorted(hooks)])
        if key not in self._found:
            self._found[key] = self._earlier.get(key) or self._version(targets, classes, hooks)
        return self._found[key]

    @functools.cached_property
    def package_state(self) -> str:
        package = self._packages["ragtrust"]
        return digest({str(path): storage.file_sha256(path) for path in package.rglob("*.py")} if package else None)

    def _version(self, targets: list[str], classes: set[Name], hooks: Iterable[str]) -> str:
        for target in targets:
            self._trust(target)
        waiting, seen, texts, used = set(map(_name_of, targets)), set[Name](), set[str](), {"", *hooks}
        unread: list[tuple[Name, _Module, ast.stmt | ast.expr, str]] = []
        while waiting:
            while waiting:
                seen.add(name := waiting.pop())
                for part in module.parts(name[1]) if (module := self._module(name[0])) else ():
                    assert module is not None
                    if isinstance(part, tuple):
                        waiting |= {part} - seen
                    elif isinstance(part, ast.ClassDef) and name in classes:
                        members: list[ast.stmt | ast.expr] = [*part.bases, *part.body]
                        unread += [(name, module, one, _member_name(one)) for one in members]
                    else:
                        unread.append((name, module, part, ""))
            while due := [one for one in unread if one[3] in used or EVERYTHING in used]:
                unread = [one for one in unread if not (one[3] in used or EVERYTHING in used)]
                for name, module, node, _ in due:
                    text, names, called = module.read(node)
                    texts.add(f"{name}\n{text}")
                    waiting |= names - seen
                    used |= called if name in classes else set()
        return digest([targets, sorted(texts)])

    def _trust(self, target: str) -> None:
        """A target may lie in an installed package, whose code then counts as the user's."""
        top = re.split(r"[.:]", target)[0]
        with suppress(ImportError, ValueError):
            if top not in self._packages and (spec := importlib.util.find_spec(top)) and spec.has_location:
                origin = Path(str(spec.origin))
                self._packages[top] = origin.parent if origin.stem == "__init__" else origin.with_suffix("")

    def _load(self, name: str) -> _Module | None:
        top, *rest = name.split(".")
        roots = [self._packages[top]] if top in self._packages else [folder / top for folder in self._folders]
        for root in filter(None, roots):
            for path in (root.joinpath(*rest, "__init__.py"), Path(f"{root.joinpath(*rest)}.py")):
                if path.is_file():
                    return _Module(name, path)
        return None


def _remembered() -> Path:
    return user_cache_path("ragtrust") / f"versions-{digest(str(PACKAGE))}.json"


def _name_of(target: str) -> Name:
    module, _, name = target.partition(":")
    return module, name or EVERYTHING


def _member_name(member: ast.stmt | ast.expr) -> str:
    """Empty for a member that always counts."""
    match member:
        case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return "" if name.startswith("__") else name
    return ""
