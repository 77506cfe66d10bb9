"""Writes the licences of all the crates and fonts that are linked into a program."""

import argparse
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

# Fonts keep their licences under names of their own.
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|^fonts/.*\.txt$", re.IGNORECASE)
HEADING = """\
Turnkey is built with the crates below. The source of each is on crates.io, under its name and
version. Their licence texts follow the list, each given once."""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    folder = Path(__file__).parent
    return subprocess.check_output(command, cwd=folder, encoding="utf-8")


def licence_texts(crate: Path) -> set[str]:
    files = (path for path in crate.rglob("*") if path.is_file() and path.suffix != ".rs")
    found = (path for path in files if LICENCE_FILE.search(path.relative_to(crate).as_posix()))
    return {path.read_text(encoding="utf-8", errors="replace").strip() for path in found}


def notices(package: str, target: str) -> str:
    # Only `cargo tree` leaves out what tests and other packages of the workspace need.
    edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"]
    tree = cargo("tree", "--package", package, "--target", target, *edges)
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    listing: list[str] = []
    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in metadata["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if crate["source"] and name in linked:
            authors = ", ".join(crate["authors"]) or "its contributors"
            listing.append(f"{name}, by {authors}: {crate['license']}")
            for text in sorted(licence_texts(Path(crate["manifest_path"]).parent)):
                users[text].append(name)
    texts = (f"{'=' * 80}\nFor {', '.join(names)}:\n\n{text}" for text, names in users.items())
    return "\n\n".join([HEADING, "\n".join(listing), *texts]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package")
    parser.add_argument("target", help="such as wasm32-unknown-unknown")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    arguments.output.write_text(notices(arguments.package, arguments.target), encoding="utf-8")


if __name__ == "__main__":
    main()
