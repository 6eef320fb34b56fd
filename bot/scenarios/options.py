"""Options that name a scenario."""

from typing import Annotated, TypeAlias

from bot.chat.autocomplete import Autocomplete
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.records.scenarios import Listing
from bot.scenarios.library import IN_RULEBOOK, own_listings
from bot.scenarios.naming import OTHER, RANDOM

_NO_DOCUMENT = Listing(RANDOM, RANDOM), Listing(OTHER, OTHER)


def _offering(*built_in: Listing) -> Autocomplete[Listing]:
    async def candidates(context: Context) -> Candidates[Listing]:
        listings = *built_in, *await own_listings(context)
        return Candidates("scenario", (Candidate(each, each.name) for each in listings))

    return Autocomplete(candidates)


async def _own(context: Context) -> Candidates[Listing]:
    own = await own_listings(context)
    found = (Candidate(each, each.name, offered=each in own) for each in (*own, *IN_RULEBOOK))
    return Candidates("scenario", found)


ScenarioOption: TypeAlias = Annotated[Listing, _offering(*IN_RULEBOOK)]
OwnScenarioOption: TypeAlias = Annotated[Listing, Autocomplete(_own)]
PlayableOption: TypeAlias = Annotated[Listing, _offering(*IN_RULEBOOK, *_NO_DOCUMENT)]
"""Random and Other come before the server's own, since Discord shows only 25 suggestions."""
