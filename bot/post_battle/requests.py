"""What players can ask for after a battle."""

from pydantic import NonNegativeInt

from rules.engine.actions import Request


class StepRequest(Request):
    gang: int
    turn: int
    """The turn of the gang's sequence at which it was offered."""


class AskIncome(StepRequest, stored_as="AskIncome"): ...


class SetIncome(StepRequest, stored_as="SetIncome"):
    line: str = ""


class RollIncome(StepRequest, stored_as="RollIncome"): ...


class Skip(StepRequest, stored_as="SkipStep"): ...


class PatientRequest(StepRequest):
    who: int
    """By their `fighter_key`."""


class VisitDoc(PatientRequest, stored_as="VisitDoc"): ...


class PayDoc(StepRequest, stored_as="PayDoc"): ...


class LetDie(StepRequest, stored_as="LetDie"):
    """The fighter whose price is known, or else all who are still waiting for the Doc."""

    sure: bool = False


class AskDocResult(StepRequest, stored_as="AskDocResult"): ...


class EnterDocResult(PatientRequest, stored_as="EnterDocResult"):
    result: str
    """A status, or the Lasting Injury that goes with Recovery."""
    paid: NonNegativeInt = 0


class Trade(StepRequest, stored_as="Trade"):
    who: tuple[int, ...] = ()
    """None picked sends everyone who can go."""


class NameLeader(StepRequest, stored_as="NameLeader"):
    who: int


class BringHome(StepRequest, stored_as="BringHome"):
    """A captive whom no gang on the server holds."""

    who: int


class CaptiveRequest(Request):
    captive: int


class ShowCaptive(CaptiveRequest, stored_as="ShowCaptive"):
    gang: int
    """Whose side of it."""


class Release(CaptiveRequest, stored_as="ReleaseCaptive"): ...


class Reclaim(CaptiveRequest, stored_as="ReclaimCaptive"):
    """From a captor whose player has left the server."""


class AskRansom(CaptiveRequest, stored_as="AskRansom"): ...


class OfferRansom(CaptiveRequest, stored_as="OfferRansom"):
    price: NonNegativeInt


class PayRansom(CaptiveRequest, stored_as="PayRansom"):
    price: int


class Rescue(CaptiveRequest, stored_as="RescueCaptive"): ...


class WaiveRescue(CaptiveRequest, stored_as="WaiveRescue"):
    sure: bool = False


class Sell(CaptiveRequest, stored_as="SellCaptive"):
    price: int | None = None
    """What the captor was told. The owner can change the cost that it comes from."""
    sure: bool = False
