"""What every fact has."""

from dataclasses import dataclass

from rules.engine.state import Battle


@dataclass(frozen=True, kw_only=True, slots=True)
class Fact:
    by_roll: bool = False
    """The roll before it has already told of it."""

    @property
    def reveals(self) -> bool:
        """Whether it gives away a secret, and so must not show in a preview."""
        return False

    def apply(self, battle: Battle) -> None:
        raise NotImplementedError
