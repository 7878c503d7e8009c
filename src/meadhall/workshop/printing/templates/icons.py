"""Finds an icon among a pack's own, or else among its game's."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from meadhall.kernel.errors import InputError
from meadhall.packs.artwork import embeddable_picture
from meadhall.packs.components.shapes import Area
from meadhall.packs.discovery import TEMPLATES
from meadhall.packs.faces import Icon
from meadhall.packs.names import slug
from meadhall.packs.templates import FONT_ENDINGS, ICONS
from meadhall.workshop.printing.sprites import symbol_markup, symbol_names
from meadhall.workshop.printing.templates.drawing import IconDrawing
from meadhall.workshop.printing.templates.reader import read_icon
from meadhall.workshop.printing.templates.sanitizer import data_address, tag

_SQUARE = Area(0, 0, 100, 100)
# As much as the largest icon on a card needs at 300 dpi.
_PIXELS = 600


class Icons:
    """The icons of one pack. One of its own replaces the game's of the same name."""

    def __init__(self, game: str, files: Mapping[str, bytes]) -> None:
        self._game, self._files = game, files
        pictures = [name for name in files if not name.lower().endswith(FONT_ENDINGS)]
        paths = [name for name in pictures if name.lower().startswith(f"{TEMPLATES}/{ICONS}/")]
        self.own = {slug(PurePosixPath(name).stem): name for name in paths}
        self._drawings: dict[str, IconDrawing] = {}
        symbols = sorted(symbol_names(game))
        # A game's `element-moss` is also `moss`, which is what a cell would say.
        short = {each.partition("-")[2]: each for each in symbols}
        self.names = {name: short[name] for name in short if name[:1].isalpha()}
        self.names |= {name: name for name in (*symbols, *self.own)}

    def named(self, name: str) -> Icon | None:
        symbol = self.names.get(slug(name))
        return Icon(symbol) if symbol else None

    def resolve(self, icon: Icon) -> tuple[Icon, IconDrawing]:
        """An icon and its drawing. One of the pack's own comes back without a `sprite`."""
        if icon.symbol not in self.own:
            markup, view = symbol_markup(self._game, icon.sprite, icon.symbol)
            return icon, IconDrawing(markup, Area(*view))
        if icon.symbol not in self._drawings:
            self._drawings[icon.symbol] = self._read(self.own[icon.symbol])
        return Icon(icon.symbol, icon.colour, sprite=""), self._drawings[icon.symbol]

    def _read(self, name: str) -> IconDrawing:
        if name.lower().endswith(".svg"):
            return read_icon(name, self._files)
        try:
            picture, _ = embeddable_picture(self._files[name], _PIXELS)
        except InputError as error:
            raise InputError(f"{name}\n{error}") from None
        image = tag("image", _SQUARE._asdict() | {"href": data_address(picture)})
        return IconDrawing(image, _SQUARE)
