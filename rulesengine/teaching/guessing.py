"""Which wrong answers to offer, so that guessing from the look of the answers gains nothing.

Each wrong answer is one slip away from the right one, so left to itself the right one would be
the most like the others, and the middle number.
"""

import re
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

Offer = Sequence[Sequence[str]]
"""The sentences of each answer. The right one is first."""

_ROUNDS = 12
_COST_OF_FEW = {2: 6.0, 3: 0.25}  # by the number of answers, against the guessers' gains squared


def fair_offer(offers: Sequence[Offer], random: Random) -> int:
    """The index of an offer, drawn from a mix of them in which the guessers' gains cancel out."""
    gains = [list(_gains(offer)) for offer in offers]
    total, mix = [0.0] * len(gains[0]), []

    def cost(index: int) -> float:
        left = sum((so_far + gain) ** 2 for so_far, gain in zip(total, gains[index], strict=True))
        return left + _COST_OF_FEW.get(len(offers[index]), 0)

    order = random.sample(range(len(offers)), len(offers))
    for _ in range(_ROUNDS):
        mix.append(best := min(order, key=cost))
        total = [so_far + gain for so_far, gain in zip(total, gains[best], strict=True)]
    return random.choice(mix)


def _gains(offer: Offer) -> Iterator[float]:
    """Over chance, for guessers who take the most, the least or the middle of some measure."""
    texts = [" ".join(answer) for answer in offer]
    words = [set(text.split()) for text in texts]
    measures: tuple[list[float], ...] = (
        [len(text) for text in texts],
        [sum(map(int, re.findall(r"\d+", text))) for text in texts],
        [sum(sentence in other for other in offer for sentence in answer) for answer in offer],
        [round(sum(len(own & other) / len(own | other) for other in words), 6) for own in words],
    )
    for scores in measures:
        off_centre = [abs(score - median(scores)) for score in scores]
        for ranked, pick in ((scores, max), (scores, min), (off_centre, min)):
            best = pick(ranked)
            yield (ranked[0] == best) / ranked.count(best) - 1 / len(offer)
