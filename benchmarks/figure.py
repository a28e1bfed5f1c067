from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Figure:
    """Our measurement beside a reference from the same run, and the ratio that is allowed."""

    name: str
    unit: str
    ours: float
    reference: float
    at_least: float = 0
    at_most: float = inf

    @property
    def met(self) -> bool:
        return self.at_least <= self.ours / self.reference <= self.at_most

    def __str__(self) -> str:
        target = f"at least {self.at_least}" if self.at_least else f"at most {self.at_most}"
        return (
            f"{'ok    ' if self.met else 'MISSED'} {self.name}: {self.ours:,.1f} against "
            f"{self.reference:,.1f} {self.unit}, ratio {self.ours / self.reference:.2f} ({target})"
        )
