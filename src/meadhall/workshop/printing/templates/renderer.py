"""Draws the sides of cards from a pack's templates, or else from ours."""

from collections.abc import Callable, Collection, Container, Iterator
from contextlib import contextmanager
from functools import cache, partial
from io import BytesIO

from cachetools import LRUCache
from PIL import Image

from meadhall.kernel.errors import InputError, PackError, did_you_mean
from meadhall.packs.discovery import TEMPLATES
from meadhall.packs.faces import Icon
from meadhall.packs.formats.cells import normalized
from meadhall.packs.names import slug
from meadhall.packs.templates import FONT_ENDINGS
from meadhall.packs.warnings import abridged
from meadhall.workshop.printing.shapes import CARD
from meadhall.workshop.printing.templates.design import TEMPLATE_COLUMN, Design, DesignedCards
from meadhall.workshop.printing.templates.drawing import BLEED, Artwork, Drawing, Layer
from meadhall.workshop.printing.templates.filler import Filler
from meadhall.workshop.printing.templates.geometry import IDENTITY
from meadhall.workshop.printing.templates.icons import Icons
from meadhall.workshop.printing.templates.instructions import Fields
from meadhall.workshop.printing.templates.reader import Template, read_template
from meadhall.workshop.printing.templates.starters import built_in_template
from meadhall.workshop.printing.templates.text_reader import TextBox
from meadhall.workshop.printing.templates.values import (
    ARTWORK,
    BACK_FIELDS,
    BLEED_KEY,
    FACE_FIELDS,
    Side,
)
from meadhall.workshop.printing.typefaces import Typefaces

# In the Template column, this says that a card's artwork is its whole face.
WHOLE_PICTURE = "picture"

_renderers: LRUCache[bytes, "Renderer"] = LRUCache(maxsize=4)


def renderer_for(design: Design) -> "Renderer":
    """A design's renderer. The last few are kept, since a worker is asked for card after card."""
    if design.digest not in _renderers:
        _renderers[design.digest] = Renderer(design)
    return _renderers[design.digest]


def restyled(
    new: DesignedCards, old: DesignedCards, pictured: Container[str], save_ink: bool, backs: bool
) -> set[str]:
    """The cards that two designs, or the cells that they show, would draw differently."""

    def drawn(design: Design, side: Side, has_artwork: bool) -> Drawing | None:
        filler = renderer_for(design).filler(side, has_artwork, save_ink, bleed=True)
        return filler.fill() if filler else None

    def differ(now: Side, was: Side, has_artwork: bool = False) -> bool:
        if now == was and new.design.digest == old.design.digest:
            return False
        try:
            one, other = drawn(new.design, now, has_artwork), drawn(old.design, was, has_artwork)
        except InputError:
            return True
        # Two designs never share their fonts or effects, so unequal drawings may still look alike.
        return one != other and not (one and other and one.markup() == other.markup())

    names = new.back_names()
    samples = {name: card for card, name in names.items() if backs}
    new_backs = {name for name, c in samples.items() if differ(new.backs[c], old.backs[c])}
    return {
        card
        for card, face in new.faces.items()
        if names[card] in new_backs or differ(face, old.faces[card], card in pictured)
    }


@cache
def _built_in(name: str) -> Template:
    fields = Fields([*FACE_FIELDS, *BACK_FIELDS])
    return read_template(name, {name: built_in_template(name)}, fields)


def _is_back(name: str) -> bool:
    return name == "back" or name.endswith("-back")


class Renderer:
    """Reads each of a design's files when it is first needed. A faulty one raises `PackError`."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self._fields = Fields([*FACE_FIELDS, *design.headings])
        self._icons = Icons(design.game, design.files)
        self._templates: dict[str, Template] = {}
        fonts = {n: each for n, each in design.files.items() if n.lower().endswith(FONT_ENDINGS)}
        with _as_pack_error():
            self._typefaces = Typefaces(fonts)

    def draw(
        self, side: Side, artwork: bytes = b"", save_ink: bool = False, bleed: bool = False
    ) -> Drawing:
        """Lay out a side. Raises `InputError` if it cannot be printed."""
        with _naming_in_errors(side):
            filler = self.filler(side, bool(artwork), save_ink, bleed)
            return filler.fill() if filler else _whole_picture(artwork)

    def unprintable(self, cards: DesignedCards, pictured: Container[str]) -> list[str]:
        """Say why `draw` would refuse each side that it would, without laying any out."""
        backs = {name: cards.backs[card] for card, name in cards.back_names().items()}
        sides = [(side, card in pictured) for card, side in cards.faces.items()]
        problems = []
        for side, has_artwork in [*sides, *((back, False) for back in backs.values())]:
            try:
                with _naming_in_errors(side):
                    if filler := self.filler(side, has_artwork, save_ink=False, bleed=False):
                        filler.check()
            except PackError:
                raise
            except InputError as error:
                problems.append(str(error))
        return problems

    def check_files(self) -> None:
        """Raise `PackError` with the first problem of each faulty template and icon."""
        readers: list[Callable[[], object]] = [
            *(partial(self._template, name) for name in self._design.templates),
            *(partial(self._icons.resolve, Icon(name)) for name in self._icons.own),
        ]
        problems = []
        for read in readers:
            try:
                read()
            except InputError as error:
                problems.append(str(error))
        if problems:
            raise PackError(problems)

    def notes(self, cards: DesignedCards, own_headings: Collection[str]) -> Iterator[str]:
        """Name the fonts that the templates lack, and the templates and columns that are idle."""
        for name in self._design.templates:
            lacking = {
                words.style.families[0]: part.element
                for part in reversed(self._template(name).parts)
                if isinstance(part.content, TextBox)
                for words in part.content.words
                if words.text.strip() and words.style.families
                if not self._typefaces.knows(words.style.families[0])
            }
            for family, element in lacking.items():
                advice = (
                    f"Vollkorn is used, until you put a .ttf or .otf file in {TEMPLATES}/fonts."
                )
                yield f'{element}\nThe font "{family:.60}" is not in the pack. {advice}'
        sides = [*cards.faces.values(), *cards.backs.values()]
        used = {self._own_name(side, save_ink) for side in sides for save_ink in (False, True)}
        used |= {"card", "back"}
        if idle := [path for name, path in self._design.templates.items() if name not in used]:
            kinds = {*(side.kind + "-back" * side.is_back for side in sides), "card", "back"}
            yield (
                f"No card uses these templates: {abridged(idle)}. Name one in a Template column,"
                f" or call it one of these: {', '.join(sorted(kinds))}."
            )
        shown = {*self._fields.used, TEMPLATE_COLUMN}
        if idle := [heading for heading in own_headings if normalized(heading) not in shown]:
            yield f"These columns are no part of play, and no template uses them: {abridged(idle)}."

    def _own_name(self, side: Side, save_ink: bool) -> str | None:
        """The name of the pack's template for a side, if it has one."""
        if save_ink:
            names = ["save-ink-back" if side.is_back else "save-ink"]
        elif side.is_back:
            names = [f"{side.kind}-back", "back"]
        else:
            names = [slug(side.chosen.removesuffix(".svg")), side.kind, "card"]
        return next((name for name in names if name in self._design.templates), None)

    def _template(self, name: str) -> Template:
        if name not in self._templates:
            fields = Fields(BACK_FIELDS) if _is_back(name) else self._fields
            with _as_pack_error():
                path = self._design.templates[name]
                self._templates[name] = read_template(path, self._design.files, fields)
        return self._templates[name]

    def filler(self, side: Side, has_artwork: bool, save_ink: bool, bleed: bool) -> Filler | None:
        """A side's template with its values, or None if the side is a finished picture."""
        own, chosen = self._design.templates, slug(side.chosen.removesuffix(".svg"))
        if chosen == WHOLE_PICTURE and chosen not in own and not save_ink:
            if not has_artwork:
                raise InputError(f'Its Template is "{WHOLE_PICTURE}", but it has no artwork.')
            return None
        # In a pack without templates, a column of this name was meant for some other program.
        if own and chosen not in ("", WHOLE_PICTURE, *own):
            hint = did_you_mean(chosen, [*own, WHOLE_PICTURE])
            raise InputError(f'There is no template "{side.chosen:.60}".{hint}')
        if name := self._own_name(side, save_ink):
            template, values = self._template(name), {**side.values, **side.cells}
        else:
            ours = ("save-ink-back", "back") if side.is_back else ("save-ink", "card")
            template, values = _built_in(ours[not save_ink]), {**side.values}
        values |= {ARTWORK: "yes" * (has_artwork and not save_ink), BLEED_KEY: "yes" * bleed}
        return Filler(template, values, self._icons, self._typefaces, save_ink)


def _whole_picture(artwork: bytes) -> Drawing:
    """A face that is one picture. Its shape tells whether it includes the bleed."""
    width, height = Image.open(BytesIO(artwork)).size
    bled = CARD.inset(-BLEED)
    has_bleed = abs(width / height - bled.width / bled.height) < 0.008
    return Drawing([Layer(Artwork(bled if has_bleed else CARD), IDENTITY)], "", CARD, has_bleed)


@contextmanager
def _as_pack_error() -> Iterator[None]:
    """Mark an error as the fault of a file, and not of the card that was being drawn."""
    try:
        yield
    except InputError as error:
        raise PackError([str(error)]) from None


@contextmanager
def _naming_in_errors(side: Side) -> Iterator[None]:
    try:
        yield
    except PackError:
        raise
    except InputError as error:
        what = f'The back "{side.name}"' if side.is_back else f'"{side.name}"'
        raise InputError(f"{what} cannot be printed. {error}") from None
