"""Makes PDFs and measures them, as pdfplumber reads them: in points from the top left."""

import copy
from io import BytesIO
from typing import NamedTuple

import pdfplumber
from PIL import Image

from meadhall.workshop.printing.jobs import PrintSettings, PrintSource, card_set_of, plan_job
from meadhall.workshop.printing.pdf import make_pdf
from meadhall.workshop.printing.templates.renderer import renderer_for


class Card(NamedTuple):
    edges: tuple[float, float, float, float]
    letters: list[dict]

    @property
    def text(self):
        """Without spaces, since lines may break anywhere."""
        return without_spaces("".join(letter["text"] for letter in self.letters))


def without_spaces(text):
    """A text without its spaces, since lines may break anywhere."""
    return "".join(text.split())


def printed(game, *decks, artwork=None, **settings):
    job = plan_job(PrintSource(game, artwork or {}), PrintSettings(**settings), decks)
    return pdfplumber.open(BytesIO(make_pdf(job).pdf))


def drawings(source, *cards, **options):
    """Some cards' faces as they are laid out, by id; or else all of them."""
    card_set = card_set_of(source.game)
    designed = source.designed(card_set, cards or card_set.faces)
    draw = renderer_for(designed.design).draw
    return {
        card: draw(side, source.artwork.get(card, b""), **options)
        for card, side in designed.faces.items()
    }


def edges(thing):
    return tuple(round(thing[edge], 2) for edge in ("x0", "top", "x1", "bottom"))


def boxes_on(page, *size):
    """Upright or on their sides."""
    return [
        edges(box)
        for box in page.rects
        if sorted(round(box[way], 2) for way in ("width", "height")) == sorted(size)
    ]


def holds(outer, inner, margin=0):
    gaps = inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]
    return min(gaps) >= margin


def cards_on(page):
    """The outlines of the cards on a page, upright or on their sides."""
    letters = [(edges(letter), letter) for letter in page.chars]
    return [
        Card(card, [letter for place, letter in letters if holds(card, place)])
        for card in boxes_on(page, 180, 252)
    ]


def edited(game, **cards):
    """The game with cards added or changed. An underscore in an id stands for a dash."""
    pack = copy.deepcopy(game.pack)
    for card, fields in cards.items():
        pack["cards"].setdefault(card.replace("_", "-"), {}).update(fields)
    return game.load(pack, None, {})


def ritual(name="Test", text="Nothing much."):
    return {"kind": "ritual", "name": name, "text": text, "play": "raise own total by 1"}


def picture(colour, size=(60, 40), kind="JPEG", mode="RGB", **saving):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **saving)
    return file.getvalue()
