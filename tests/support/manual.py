"""Follows a page of the manual as a reader would: saves its files, and runs its commands and scripts, in order."""

import re
import shlex
from collections import UserString
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from support.data import ROOT, write_files

NO_EXAMPLES = {
    "architecture.md": "cards -> licensing",  # a diagram
    "splits.md": "mix(z):",  # a definition, which support/reference.py follows
}
NOT_RUN = {
    r"python3 -m venv \.venv && ": "It installs packages. .ci/run takes it from the README, and runs it.",
    r"(python \.ci/tool_envs\.py .*|\w+=\S+ )\.venv/bin/pytest ": "It runs these tests.",
    r"(\w+=\S+ )?python benchmarks/": "It takes minutes, and may need real data or a peer.",
}


def blocks(page):
    """(language, text), of indented blocks too."""
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return [(token.info, token.content) for token in tokens if token.type in ("fence", "code_block")]


def check_unrun(line):
    """Its scripts and tests exist, and the scripts know its flags, also those that its comment suggests."""
    for file in re.findall(r"\S+\.py\b", line):
        assert (ROOT / file).is_file(), line
    if script := re.search(r"python (benchmarks/\S+)", line):
        for flag in set(re.findall(r" (--[a-z-]+)", line)) - {"--help"}:
            assert f'"{flag}"' in (ROOT / script[1]).read_text(encoding="utf-8"), line


class Reader:
    """`programs` run a command's arguments. `placeholders` stand for what only the reader knows, such as a host."""

    def __init__(self, cli):
        self.cli, self.placeholders, self.saved = cli, {}, lambda file: None
        self.programs = {"recdata": self.recdata, ".venv/bin/recdata": self.recdata}

    def follow(self, page):
        for language, text in blocks(page):
            if file := re.match(r"[#%] (\S+\.\w+)\n", text):
                write_files({file[1]: text}, ".")
                self.saved(Path(file[1]))
            elif language == "python":
                exec(compile(text, page.name, "exec"), {})
            elif language == "sh":
                for line in text.splitlines():
                    self.command(line)
            elif not (language == "text" and text.startswith(NO_EXAMPLES.get(page.name, ()))):
                pytest.fail(f"Make this block of {page.name} sh or python, or name its file in a comment:\n{text}")

    def command(self, line):
        if any(re.match(pattern, line) for pattern in NOT_RUN):
            return check_unrun(line)
        for placeholder, value in self.placeholders.items():
            line = line.replace(placeholder, value)
        if not (words := shlex.split(line, comments=True)):
            return None
        with pytest.MonkeyPatch.context() as patch:
            while "=" in words[0]:
                patch.setenv(*words.pop(0).split("=", 1))
            assert words[0] in self.programs, f"No test runs this line: {line}"
            return self.programs[words[0]](words[1:], line)

    def recdata(self, words, line):
        words, file = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
        outcome = self.cli(*map(UserString, words))  # it would split a str at spaces
        stated = re.search(r"# exits (\d+)", line)
        assert outcome.code == (int(stated[1]) if stated else 0), f"{line}\n{outcome.err}"
        # A model that fails leaves the exit code at 0.
        assert not re.search(r": missing\. |could not be measured", outcome.out), f"{line}\n{outcome.out}"
        if file:
            write_files({file: outcome.out}, ".")
