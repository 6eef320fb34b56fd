"""What a running bot has stored, read from outside, and the checks that it adds up."""

from bot.records.gangs import LedgerLine
from rules.engine.outcome import total
from rules.gangs import Gang
from tests.faults.process import query


def stored_gang(database, gang):
    ((sheet,),) = query(database, "SELECT sheet FROM gangs WHERE id = ?", gang)
    return Gang.model_validate_json(sheet)


def ledger(database, gang):
    rows = query(database, "SELECT body FROM ledger WHERE gang_id = ? ORDER BY id", gang)
    return [LedgerLine.model_validate_json(body) for (body,) in rows]


def assert_ledger_adds_up(database, gang):
    """Each line starts where the last one ended, and the final one ends at the stored gang."""
    stored, (opening, *lines) = stored_gang(database, gang), ledger(database, gang)
    for name, floor in ("credits", 0), ("reputation", 1):
        balance = getattr(opening, name).after
        for account in (getattr(line, name) for line in lines):
            assert account.before == balance, f"Gang {gang} had {balance} {name} before {account}"
            balance = max(floor, balance + total(account.awards))
        kept = getattr(stored, name)
        assert kept == balance, f"Gang {gang} has {kept} {name}, and its ledger says {balance}"

    latest = {change.name: change.after for line in lines for change in line.fighters}
    for fighter in stored.fighters:
        if said := latest.get(fighter.name):
            kept = fighter.xp, fighter.status, tuple(sorted(fighter.injuries))
            assert kept == (said.xp, said.status, said.injuries), f"{fighter} should be {said}"


def assert_only_closed_battles_paid(database):
    """Both gangs, once each."""
    wrong = query(
        database,
        """SELECT battle_id, gang_id FROM seats JOIN battles ON id = battle_id
           WHERE (open_channel_id IS NULL) != (
               SELECT count(result) FROM ledger
               WHERE ledger.battle_id = seats.battle_id AND ledger.gang_id = seats.gang_id)""",
    )
    assert not wrong, f"These battles and gangs were not paid exactly once: {wrong}"


def assert_all_is_sound(database):
    for (gang,) in query(database, "SELECT id FROM gangs"):
        assert_ledger_adds_up(database, gang)
    assert query(database, "PRAGMA integrity_check") == [("ok",)], "The database is damaged"
    assert not query(database, "PRAGMA foreign_key_check"), "A row names one that is missing"
