#!/usr/bin/env python3
"""Writes docs/parameters.md from the built command line's parameters. With --check, only compares."""

from __future__ import annotations

import sys
from typing import Any

from generated import GENERATORS, described, write_or_check

Spec = dict[str, Any]

INTRODUCTION = """# Parameters

Look up any parameter, metric or layer by its key or by its label in the editor. A key goes in a preset's `params`, or
after `--set`. A chance runs from 0 to 1, or is written as `25%`. Defaults are those of `stagesmith generate GENERATOR`;
the built-in presets have values of their own.

`scripts/parameters.py` writes this page from the generators' own declarations, and a test keeps it current."""


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *([cell.replace("|", "\\|") for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def takes(spec: Spec) -> str:
    if "min" in spec:
        return f"{'whole, ' if spec['kind'] == 'count' else ''}{spec['min']} to {spec['max']} {spec['unit']}".strip()
    if spec["kind"] == "choice":
        return ", ".join(f"`{choice}`" for choice in spec["choices"])
    return {"flag": "`true`, `false`", "table": "a list of rows, below"}.get(spec["kind"], "text")


def default(spec: Spec) -> str:
    value = spec["default"]
    if isinstance(value, list):
        return f"{len(value)} row{'' if len(value) == 1 else 's'}"
    return f"`{str(value).lower() if isinstance(value, bool) else value}`" if value != "" else ""


def spec_table(specs: list[Spec]) -> str:
    rows = [[f"`{spec['key']}`", spec["label"], default(spec), takes(spec), spec["help"]] for spec in specs]
    return table(["Key", "Label", "Default", "Takes", "Meaning"], rows)


def section(key: str) -> list[str]:
    generator = described(key)
    parts = [f"## `{key}`, version {generator['generator_version']}"]
    for stage in generator["stages"]:
        specs = [spec for spec in generator["params"] if spec["stage"] == stage["key"]]
        if specs:
            parts += [f"### {stage['label']}", stage["help"], spec_table(specs)]
        for spec in specs:
            if "columns" in spec:
                parts += [f"A row of `{spec['key']}`:", spec_table(spec["columns"])]
    for kind in ("metrics", "layers"):
        rows = [[f"`{item['key']}`", item["label"], item["help"]] for item in generator[kind]]
        parts += [f"### {kind.title()}", table(["Key", "Label", "Meaning"], rows)]
    return parts


def main() -> int:
    parts = [INTRODUCTION, *(part for key in GENERATORS for part in section(key))]
    return write_or_check({"docs/parameters.md": "\n\n".join(parts) + "\n"})


if __name__ == "__main__":
    sys.exit(main())
