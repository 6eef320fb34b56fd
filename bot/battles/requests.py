"""What players can ask for in a battle, besides the actions of the rules."""

from bot.chat.amounts import Typed
from rules.engine.actions import Request
from rules.engine.state import Seat
from rules.names import Name


class Accept(Request, stored_as="Accept"):
    gang: int | None = None
    stash: Typed | None = None
    """For a gang that was stored without one."""


class CallOff(Request, stored_as="CallOff"):
    """Decline or withdraw a challenge."""


class ShowReadiness(Request, stored_as="ShowReadiness"):
    gang: int | None = None


class SetReadiness(Request, stored_as="SetReadiness"):
    gang: int
    stash: Typed | None = None
    absent: tuple[int, ...] = ()
    seen: int | None = None
    """A digest of the absences that the form showed."""
    form: int | None = None
    """The interaction that opened the form."""


class AskOpeningStash(Request, stored_as="AskOpeningStash"):
    gang: int
    accept: bool = False
    """The answer also accepts the challenge."""


class SetOpeningStash(Request, stored_as="SetOpeningStash"):
    """State the Stash of a gang that was stored without one."""

    gang: int
    stash: Typed


class Screen(Request):
    """A private view of the battle, which changes nothing."""


class ShowPanel(Screen, stored_as="ShowPanel"): ...


class ShowMore(Screen, stored_as="ShowMore"): ...


class PickFighter(Screen, stored_as="PickFighter"):
    """Who something happened to. On the live panel, the list takes the panel's place."""

    verb: str


class BackToPanel(Screen, stored_as="BackToPanel"): ...


class ShowFighter(Screen, stored_as="ShowFighter"):
    fighter: int


class ShowOpener(Screen, stored_as="ShowOpener"):
    """The ways in which a fighter can open a casket."""

    fighter: int


class ShowCaskets(Screen, stored_as="ShowCaskets"): ...


class ShowMap(Screen, stored_as="ShowMap"): ...


class ShowHand(Screen, stored_as="ShowHand"): ...


class ShowRewards(Screen, stored_as="ShowRewards"): ...


class ShowAssumed(Screen, stored_as="ShowAssumed"):
    seat: Seat


class AskStats(Screen, stored_as="AskStats"):
    fighter: int


class AskPicks(Screen, stored_as="AskPicks"):
    """A prompt's options in a form, where the opponent cannot see them."""

    prompt: str


class ShowSentries(Screen, stored_as="ShowSentries"):
    fighter: int | None = None
    """The sentry who looks. By default the last one to activate."""


class ShowTarget(Screen, stored_as="ShowTarget"): ...


class AskHits(Screen, stored_as="AskHits"):
    fighter: int


class AskRewards(Screen, stored_as="AskRewards"):
    seat: Seat


class ConfirmBottling(Screen, stored_as="ConfirmBottling"):
    seat: Seat


class ConfirmFlight(Screen, stored_as="ConfirmFlight"): ...


class ConfirmStop(Screen, stored_as="ConfirmStop"): ...


class SendReport(Request, stored_as="SendReport"): ...


class ShowManagerList(Request, stored_as="ShowManagerList"): ...


class RepostPanel(Request, stored_as="BackToBattle"): ...


class ReplaceOldControl(Request):
    """Stands for whatever a control of an older release asked, when that cannot be read."""


class PlayUnlistedCard(Request):
    """For a gang that lists no deck, so the card has a name and no number yet."""

    seat: Seat
    name: Name


class AbandonBattle(Request):
    channel: int | None = None
    """By default the battle here, or else the caller's elsewhere."""


class AskWhen(Request, stored_as="AskWhen"):
    """The days on which the players could say that they will play on."""
