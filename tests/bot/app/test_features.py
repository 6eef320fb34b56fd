"""Every request has one handler."""

from bot.app import features
from rules.engine.actions import Action, Request


def concrete(base):
    """The product's requests that are not merely the bases of others."""
    for kind in base.__subclasses__():
        if kind.__module__.startswith(("bot.", "rules.")):
            if hasattr(kind, "stored_as") or not kind.__subclasses__():
                yield kind
            yield from concrete(kind)


def test_every_request_is_an_action_or_has_a_handler_of_its_own():
    others = {kind for kind in concrete(Request) if not issubclass(kind, Action)}

    assert others == features.HANDLERS.keys() - {Action}


def test_no_feature_takes_over_a_request_of_another():
    parts = (
        features.battles,
        features.post_battle,
        features.scenarios,
        features.gangs,
        features.importing,
        features.waiting,
        features.results,
        features.server,
    )

    assert sum(len(part.HANDLERS) for part in parts) == len(features.HANDLERS)
