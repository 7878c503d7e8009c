"""What is printed on a game's cards, as plain data that says nothing of layout.

A game supplies it through the `CardFaces` capability.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

INK = "#241a11"


@dataclass(frozen=True)
class Icon:
    """A symbol of one of the sprites in the game's `web/` folder."""

    symbol: str
    colour: str = INK
    sprite: str = "images/icons.svg"


@dataclass(frozen=True)
class Stat:
    """Figures and icons side by side, over the words for them."""

    label: str
    parts: Sequence[str | Icon]


@dataclass(frozen=True)
class Paragraph:
    text: str
    # Bold words before the text.
    lead: str = ""
    icon: Icon | None = None


@dataclass(frozen=True)
class Back:
    """A card's back. Cards that are shuffled together must have equal backs."""

    title: str
    icon: Icon
    paint: str


@dataclass(frozen=True)
class Face:
    name: str
    kind: str
    paint: str
    # Beside the name, where it shows in a fanned hand.
    corner: str | Icon
    # For a card without artwork. It is drawn on the paint.
    picture: Icon
    back: Back
    rows: Sequence[Sequence[Stat]] = ()
    text: Sequence[Paragraph] = ()
    # The words that mark what was invented, if anything was.
    stand_in: str = ""


@dataclass(frozen=True)
class PlaymatSpace:
    """A card-sized space on a playmat: a place for cards if it has an icon, or a reminder."""

    title: str
    text: Sequence[Paragraph] = ()
    icon: Icon | None = None


@dataclass(frozen=True)
class Playmat:
    """A playmat: `sheets` of nine spaces for each of two players, and a shared score track.

    The track runs `reach` steps each way from its middle.
    """

    sheets: Sequence[Sequence[PlaymatSpace]]
    reach: int
    track_note: str
    paint: str


@dataclass(frozen=True)
class CardSet:
    """A game's printable cards, by id. `copies` counts the whole game, in printing order."""

    faces: Mapping[str, Face]
    copies: Mapping[str, int]
    decks: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    playmat: Playmat | None = None
    # By card: the copies of each token that it needs. A deck gets at most `token_limit` of one.
    tokens: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    token_limit: int = 0

    def with_tokens(self, deck: Mapping[str, int]) -> Counter[str]:
        """A deck's cards, and the tokens that they need."""
        needed = Counter[str]()
        for card, copies in deck.items():
            needed.update({token: n * copies for token, n in self.tokens.get(card, {}).items()})
        return Counter(deck) | Counter({t: min(n, self.token_limit) for t, n in needed.items()})
