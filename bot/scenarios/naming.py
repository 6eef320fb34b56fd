"""What a server's own scenario can be called, and what its file is."""

import re
import unicodedata

from rules.refusal import Refusal
from rules.scenarios import rulebook
from rules.scenarios.conditions import plain_name

RANDOM, OTHER = "Random", "Other"
"""What /battle start offers beside the scenarios."""


def require_own_name(name: str) -> None:
    in_rulebook = (rulebook.scenario(key).name for key in rulebook.KEYS)
    if plain_name(name) in map(plain_name, (RANDOM, OTHER, *rulebook.KEYS, *in_rulebook)):
        raise Refusal(
            "The referee already offers {name}. To import this file, change the name at its top, "
            'for instance to "Our {name}".',
            name=name,
        )


def file_name(name: str) -> str:
    """Only plain letters and digits, so that any system can save it."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return f"{'_'.join(re.findall('[a-z0-9]+', plain)) or 'scenario'}.toml"
