"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tableside.storage import rulesets

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def blocks(language):
    return [block for text in PAGES.values() for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)]


@pytest.mark.parametrize("code", blocks("python"), ids=len)
def test_a_python_example_runs(code, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("toml", blocks("toml"), ids=len)
def test_a_ruleset_example_is_valid(toml, tmp_path):
    (tmp_path / "example.toml").write_text(toml, encoding="utf-8")
    assert f'game = "{rulesets.check(tmp_path / "example.toml")}"' in toml


def test_every_link_leads_to_a_file():
    links = [page.parent / link for page, text in PAGES.items() for link in re.findall(r"\]\(([^)#]+)", text)]
    assert [link for link in links if not link.exists()] == []
