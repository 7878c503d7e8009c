"""Computes ratings with OpenSkill's Plackett-Luce model, on a scale like Elo's."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from meadhall.server.storage.results import Rating, RatingChange

NEWCOMER = Rating(mu=1500, sigma=300)
# The spread of one game's performance. With it, a lead of 400 gives odds of about ten to one.
BETA = 105
# How much less certain a rating becomes with each game, so that it can follow an improving player.
TAU = 12
# A rating from fewer games is marked as provisional, and is not shown to others.
MIN_GAMES = 5

# The Normal bot's rating never changes, so that the scale means the same on every server.
ANCHOR = "bot:heuristic"
# The other bots begin at these stand-ins, and are then rated as people are.
_FIRST_RATINGS = {
    ANCHOR: Rating(1500, 30),
    "bot:expert": Rating(1750, 100),
    "bot:search": Rating(1650, 100),
    "bot:novice": Rating(1050, 100),
    "bot:random": Rating(800, 100),
}


class Entrant(NamedTuple):
    """Who is rated for a seat: a player's id, or `bot_holder` of a bot's name."""

    holder: str
    score: float


def bot_holder(name: str) -> str:
    return f"bot:{name}"


def first_rating(holder: str) -> Rating:
    return _FIRST_RATINGS.get(holder, NEWCOMER)


def rate(entrants: Sequence[Entrant], stored: Mapping[str, Rating]) -> dict[str, RatingChange]:
    """Rate one game. A bot that has several seats moves by their mean."""
    from openskill.models import PlackettLuce

    model = PlackettLuce(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma, beta=BETA, tau=TAU)
    before = {holder: stored.get(holder) or first_rating(holder) for holder, _ in entrants}
    teams = [[model.rating(before[holder].mu, before[holder].sigma)] for holder, _ in entrants]
    rated = model.rate(teams, ranks=[-score for _, score in entrants])
    changes = {}
    for holder, old in before.items():
        seats = [seat for seat, entrant in enumerate(entrants) if entrant.holder == holder]
        has_won = any(entrants[seat].score == 1 for seat in seats)
        new = old._replace(games=old.games + 1, wins=old.wins + has_won)
        if holder != ANCHOR:
            mu = fmean(rated[seat][0].mu for seat in seats)
            new = new._replace(mu=mu, sigma=fmean(rated[seat][0].sigma for seat in seats))
        changes[holder] = RatingChange(old, new)
    return changes


def combined(one: Rating, other: Rating) -> Rating:
    """Merge two ratings of one person, each weighted by how certain it is."""
    mu = fmean([one.mu, other.mu], [one.sigma**-2, other.sigma**-2])
    return Rating(mu, min(one.sigma, other.sigma), one.games + other.games, one.wins + other.wins)
