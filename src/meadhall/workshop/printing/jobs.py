"""Works out what to print. A job is plain data, which another process can turn into pages."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Protocol

from meadhall.kernel.errors import InputError, did_you_mean, unknown
from meadhall.kernel.game import Game
from meadhall.packs.capabilities import CardFaces, PrintedComponents
from meadhall.packs.components import ComponentSet
from meadhall.packs.faces import CardSet, Face, Playmat

# These are slow to import, and the command line's help needs this module.
if TYPE_CHECKING:
    from meadhall.packs.sheets.own_columns import OwnColumns
    from meadhall.workshop.printing.templates.design import DesignedCards

MAX_CARDS = 10_000

Paper = Literal["a4", "letter"]
PictureFormat = Literal["png", "tts"]
# One of the pack's decks by its id, or the copies of each card by its id.
Deck = str | Mapping[str, int]


class Runner(Protocol):
    """Calls a function: here, or in a worker process."""

    def __call__(self, work: Callable[..., Any], /, *arguments: Any) -> Any: ...


def run_here(work: Callable[..., Any], /, *arguments: Any) -> Any:
    return work(*arguments)


@dataclass(frozen=True)
class PrintSource:
    """A game as loaded with a pack, and the parts of that pack which only printing needs."""

    game: Game[Any]
    # From `tidy_picture`, by card.
    artwork: Mapping[str, bytes] = field(default_factory=dict)
    # By their paths in the pack.
    templates: Mapping[str, bytes] = field(default_factory=dict)
    columns: "OwnColumns" = field(default_factory=dict)

    def designed(self, card_set: CardSet, cards: Iterable[str]) -> "DesignedCards":
        from meadhall.workshop.printing.templates.design import designed_cards

        return designed_cards(self.game, card_set, self.templates, self.columns, cards)


@dataclass(frozen=True)
class PrintSettings:
    paper: Paper = "a4"
    bleed: bool = False
    backs: bool = False
    save_ink: bool = False
    playmat: bool = False
    # All that the game needs: its boards, pieces and aids, and its playmat if it has one.
    box: bool = False


@dataclass(frozen=True)
class PrintJob:
    """All that is needed to make a PDF or pictures."""

    game: str
    title: str
    settings: PrintSettings
    # For each deck, its card ids, once for each copy.
    piles: Sequence[Sequence[str]]
    faces: Mapping[str, Face]
    designed: "DesignedCards"
    artwork: Mapping[str, bytes]
    playmat: Playmat | None
    components: ComponentSet | None = None

    @property
    def cards(self) -> list[str]:
        return [card for pile in self.piles for card in pile]


def card_set_of(game: Game[Any]) -> CardSet:
    """A game's printable cards. Raises `InputError` if it has none."""
    faces = game.capability(CardFaces)
    if faces is None:
        raise InputError(f"{game.title} has no cards to print.")
    return faces.card_set(game)


def plan_job(
    source: PrintSource,
    settings: PrintSettings,
    decks: Sequence[Deck] = (),
    since: PrintSource | None = None,
    most: int = MAX_CARDS,
    run: Runner = run_here,
) -> PrintJob:
    """Choose the cards to print: these decks, or else the whole game.

    With `since`, the cards that a printing of that source already has are left out. Templates
    are then compared through `run`, since they are untrusted.
    """
    game = source.game
    # A game without cards has nothing else to print.
    is_box = settings.box or (game.has(PrintedComponents) and not game.has(CardFaces))
    card_set, components = _printable(game, is_box)
    decks = decks or (components.decks if components else ())
    playmat = card_set.playmat if settings.playmat or is_box else None
    if settings.playmat and card_set.playmat is None:
        raise InputError(f"{game.title} has no playmat to print.")
    piles = [_pile(game, card_set, deck) for deck in decks] or [Counter(card_set.copies)]
    if since is not None:
        old, old_components = _printable(since.game, is_box)
        if components and old_components:
            parts = [part for part in components.parts if part not in old_components.parts]
            components = replace(components, parts=parts) if parts else None
            playmat = playmat if settings.playmat or playmat != old.playmat else None
        kept = {
            card
            for card, face in card_set.faces.items()
            if face == old.faces.get(card)
            and (settings.save_ink or source.artwork.get(card) == since.artwork.get(card))
        }
        if source.templates or since.templates or source.columns or since.columns:
            from meadhall.workshop.printing.templates.renderer import restyled  # Slow to import.

            both = source.designed(card_set, kept), since.designed(old, kept)
            kept -= run(restyled, *both, {*source.artwork}, settings.save_ink, settings.backs)
        # A deck that the earlier pack did not list is taken to have had the same cards.
        listed: dict[str, Mapping[str, int]] = {
            name: old.with_tokens(deck) for name, deck in old.decks.items()
        }
        had = [listed.get(deck) if isinstance(deck, str) else None for deck in decks]
        piles = [
            pile - Counter({card: n for card, n in (before or pile).items() if card in kept})
            for pile, before in zip(piles, had or [old.copies], strict=True)
        ]
    count = sum(pile.total() for pile in piles)
    if count > most:
        raise InputError(
            f"That is {count:,} cards, and the most at once is {most:,}."
            " Print fewer decks, or only what has changed."
        )
    if not (count or playmat or components):
        what = "No card or other part" if is_box else "No card"
        raise InputError(f"{what} has changed since that pack, so there is nothing to print.")
    cards = [[card for card in card_set.faces for _ in range(pile[card])] for pile in piles]
    faces = {card: card_set.faces[card] for pile in cards for card in pile}
    designed, artwork = source.designed(card_set, faces), source.artwork
    return PrintJob(
        game.id, game.title, settings, cards, faces, designed, artwork, playmat, components
    )


def _printable(game: Game[Any], is_box: bool) -> tuple[CardSet, ComponentSet | None]:
    """A game's cards, and for a box its components, whose own cards then join the others."""
    if not is_box:
        return card_set_of(game), None
    maker = game.capability(PrintedComponents)
    if maker is None:
        raise InputError(f"{game.title} has no boards, pieces or aids to print.")
    components = maker.components(game)
    own = card_set_of(game) if game.has(CardFaces) else CardSet({}, {})
    faces = {**own.faces, **components.cards}
    copies = {**own.copies, **dict.fromkeys(components.cards, 1)}
    return replace(own, faces=faces, copies=copies), components


def _pile(game: Game[Any], card_set: CardSet, deck: Deck) -> Counter[str]:
    if not card_set.decks:
        raise InputError(f"{game.title} has no decks to choose from: it is printed whole.")
    if isinstance(deck, str):
        if deck not in card_set.decks:
            raise InputError(unknown("deck", deck, card_set.decks))
        deck = card_set.decks[deck]
    for card in deck:
        face_of(card_set, card)
    return card_set.with_tokens(deck)


def face_of(card_set: CardSet, card: str) -> Face:
    """A card's face. Raises `InputError` for an unknown id."""
    if card not in card_set.faces:
        raise InputError(f'The pack has no card "{card:.60}".{did_you_mean(card, card_set.faces)}')
    return card_set.faces[card]
