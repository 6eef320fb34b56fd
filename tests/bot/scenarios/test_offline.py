"""`referee scenario check` and `referee scenario schema`."""

import json
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from bot.app.cli import main
from bot.scenarios import trial
from bot.scenarios.schema import schema_text
from rules.scenarios import rulebook
from tests.bot.own_scenarios import PUMP_HOUSE, named

PUBLISHED = Path(__file__).parents[3] / "docs" / "scenario.schema.json"


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(trial, "BATTLES_OF_EACH_KIND", 1)

    def run(document):
        (file := tmp_path / "scenario.toml").write_text(document, encoding="utf-8")
        main(["scenario", "check", str(file)])
        return capsys.readouterr().out

    return run


def test_a_sound_document_is_played_in_the_same_way_every_time(check):
    printed = check(PUMP_HOUSE)

    assert "Pump House is a valid scenario.\nPlayed 4 random battles to their end" in printed
    assert check(PUMP_HOUSE) == printed


def test_both_editions_are_played_with_house_rules_off_and_on():
    trials = trial.trials(rulebook.document("looters"))

    assert len({(each.terms.edition, each.terms.house_rule) for each in trials}) == 4


@pytest.mark.parametrize("key", rulebook.KEYS)
def test_each_of_the_rulebooks_plays_to_its_rewards(key):
    assert trial.trials(rulebook.document(key))[-1].play().outcome


def test_a_wrong_document_is_refused_with_its_line(check):
    with pytest.raises(SystemExit, match=r"Line 6.*Did you mean crew\?"):
        check(PUMP_HOUSE.replace("crew =", "crow ="))


def test_a_name_that_an_import_would_refuse_is_pointed_out(check):
    assert "To import this file, change the name" in check(named("Ambush"))


def test_battles_that_only_agreement_ends_are_pointed_out(check, monkeypatch):
    monkeypatch.setattr(trial, "LAST_ROUND", 0)

    assert "ended only because the players agreed" in check(PUMP_HOUSE)


def test_a_battle_that_does_not_end_fails_the_check(check, monkeypatch):
    monkeypatch.setattr(trial, "MOST_MOVES", 2)

    with pytest.raises(SystemExit, match="did not end"):
        check(PUMP_HOUSE)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SystemExit, match=r"Cannot read .*gone\.toml"):
        main(["scenario", "check", str(tmp_path / "gone.toml")])


@pytest.mark.filterwarnings("error")
def test_the_published_schema_is_current(capsys):
    main(["scenario", "schema"])

    is_current = capsys.readouterr().out == PUBLISHED.read_text(encoding="utf-8")
    assert is_current, "run: referee scenario schema > docs/scenario.schema.json"


def test_the_schema_takes_the_rulebooks_documents_and_no_misspelt_key():
    Draft202012Validator.check_schema(schema := json.loads(schema_text()))
    validator = Draft202012Validator(schema)

    for key in rulebook.KEYS:
        validator.validate(tomllib.loads(rulebook.document(key)))
    assert not validator.is_valid(tomllib.loads(PUMP_HOUSE.replace("crew =", "crow =")))
