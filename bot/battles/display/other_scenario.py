"""The form that describes a scenario for which there is no document."""

from bot.battles.start_requests import ChallengeToOther, Invitation
from bot.chat.message import Choice, Form, Option, Text

_CREW_HINT = "custom, custom 10, random D3+4, or hybrid 2+D3 to pick 2 and draw D3"
_CARDS_HINT = "none, custom 2, or the attacker's and then the defender's: custom 2, random 2"
_WHOSE = {"me": (" (yours)", ""), "opponent": ("", " (yours)"), "roll-off": ("", "")}


def other_form(invitation: Invitation) -> Form:
    attackers, defenders = _WHOSE[invitation.attacker or "me"]
    turfs = [
        Option("Neither gang", None, selected=True),
        Option("The defender", "defender"),
        Option("The attacker", "attacker"),
    ]
    inputs: list[Text | Choice] = [
        Text("The scenario's name", "name", required=True),
        *(
            Text(label, field, "custom 10", _CREW_HINT, required=True)
            for label, field in (
                (f"Attacker's crew{attackers}: custom or random", "attackers_crew"),
                (f"Defender's crew{defenders}: custom or random", "defenders_crew"),
            )
        ),
        Text(
            "Tactics cards: both, or attacker, defender",
            "cards",
            "custom 2",
            _CARDS_HINT,
            required=True,
        ),
        Choice("Home Turf Advantage", "home_turf", turfs),
    ]
    return Form("Another scenario", inputs, ChallengeToOther, {"invitation": invitation})
