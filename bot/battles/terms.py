"""A battle's terms, from what its challenger asked for and the server's defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.battles.start_requests import Invitation
from bot.records.servers import ServerSettings
from bot.scenarios.library import Document
from rules.engine.muster import Terms
from rules.engine.state import ATTACKER

_SEATS = {"me": 0, "opponent": 1}


@dataclass(frozen=True)
class Offer:
    """A challenge whose scenario has been found."""

    document: Document
    invitation: Invitation
    decisions: Mapping[str, int | str] = field(default_factory=dict)
    against: int | None = None
    """Which of the opponent's gangs is challenged, if it matters."""

    def terms(self, settings: ServerSettings) -> Terms:
        document, asked, scenario = self.document, self.invitation, self.document.scenario
        by_default = bool(scenario.house_rules) and document.key in settings.house_rules
        attacker = asked.attacker or ("me" if scenario.has_roles else "")
        roles = {ATTACKER: _SEATS[attacker]} if attacker in _SEATS else {}
        return Terms(
            document.key,
            edition=asked.edition or settings.edition,
            house_rule=by_default if asked.house_rule is None else asked.house_rule,
            first_battle=not asked.met_before,
            decisions={**roles, **self.decisions},
            one_injury=settings.one_lasting_injury,
            document=document.text,
            friendly=asked.friendly,
        )
