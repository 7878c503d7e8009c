"""What is printed on the cards. Each `Icon` names a symbol in web/images/icons.svg."""

from barrow.game import Barrow
from barrow.pack.schema import Omen, Treasure
from meadhall.plugin import Back, CardSet, Face, Icon, Paragraph, Stat

_NIGHT, _MOONLIGHT = "#2b3f7a", "#cfe0ff"
_EARTH, _GOLD = "#7a4a16", "#ffd479"


def card_set(game: Barrow) -> CardSet:
    omens, treasures = game.cards.omens, game.cards.treasures
    faces = {id_: _treasure(card) for id_, card in treasures.items()}
    faces |= {id_: _omen(card) for id_, card in omens.items()}
    return CardSet(faces, {id_: card.copies for id_, card in {**treasures, **omens}.items()})


def _treasure(card: Treasure) -> Face:
    gold = Stat("Gold", [Icon("coins"), str(card.gold)])
    noise = Stat("Noise", [Icon("bell"), str(card.noise)])
    return Face(
        name=card.name,
        kind="Treasure",
        paint=_EARTH,
        corner=str(card.gold),
        picture=Icon(card.art, _GOLD),
        back=Back("Treasure", Icon("crown", _GOLD), _EARTH),
        rows=[[gold, noise]],
        text=[Paragraph("Keep the gold at dawn, unless the dragon catches you.")],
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
