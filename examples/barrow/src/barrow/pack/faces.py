"""What is printed on the cards. Each `Icon` names a symbol in web/images/icons.svg."""

from barrow.game import Barrow
from barrow.pack.schema import Omen, Way
from meadhall.plugin import Back, CardSet, Face, Icon, Paragraph, Stat

_NIGHT, _MOONLIGHT = "#2b3f7a", "#cfe0ff"
_EARTH, _GOLD = "#7a4a16", "#ffd479"


def card_set(game: Barrow) -> CardSet:
    """One card for each way, and a set of omens for each raider of the largest table."""
    ways, omens, sets = game.cards.ways, game.cards.omens, max(game.player_counts)
    faces = {id_: _way(card) for id_, card in ways.items()}
    faces |= {id_: _omen(card) for id_, card in omens.items()}
    copies = dict.fromkeys(ways, 1) | {id_: sets * card.copies for id_, card in omens.items()}
    return CardSet(faces, copies)


def _way(card: Way) -> Face:
    sides = ", ".join(map(str, card.die))
    return Face(
        name=card.name,
        kind="Way",
        paint=_EARTH,
        corner=str(max(card.die)),
        picture=Icon(card.art, _GOLD),
        back=Back("Way", Icon("crown", _GOLD), _EARTH),
        rows=[[Stat("Gold", [Icon("coins"), card.amounts()])]],
        text=[Paragraph(f"Roll a die marked {sides}. Each coin that you take makes 1 noise.")],
        stand_in="Invented",
    )


def _omen(card: Omen) -> Face:
    moon = Icon("moon", _MOONLIGHT)
    return Face(
        name=card.name,
        kind="Omen",
        paint=_NIGHT,
        corner=str(card.sleep),
        picture=moon,
        back=Back("Omen", moon, _NIGHT),
        text=[Paragraph(f"The dragon sleeps through {card.sleep} more noise tonight.")],
        stand_in="Invented",
    )
