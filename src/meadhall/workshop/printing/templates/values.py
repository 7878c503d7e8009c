"""The values that a template can show for one side of a card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from meadhall.packs.faces import Back, Face, Icon, Paragraph, Stat
from meadhall.packs.formats.cells import normalized

_PARAGRAPHS = [f"Paragraph {number}" for number in range(1, 10)]
BACK_FIELDS = ["Game", "Title", "Paint", "Emblem", "Bleed"]
FACE_FIELDS = [
    *("Game", "Id", "Name", "Kind", "Type line", "Paint", "Emblem", "Bleed", "Artwork", "Text"),
    *("Corner", "Corner icon", "Stats", "Stand-in mark", *_PARAGRAPHS),
]
ARTWORK, BLEED_KEY = normalized("Artwork"), normalized("Bleed")


@dataclass(frozen=True)
class Paragraphs:
    paragraphs: Sequence[Paragraph]

    def __str__(self) -> str:
        return "\n".join(f"{each.lead} {each.text}".strip() for each in self.paragraphs)


@dataclass(frozen=True)
class StatRows:
    rows: Sequence[Sequence[Stat]]

    def __str__(self) -> str:
        return ", ".join(stat.label for row in self.rows for stat in row)


Value = str | Icon | Paragraphs | StatRows


@dataclass(frozen=True)
class Side:
    """A card's face or back, as plain data. Values are by their normalized names."""

    name: str
    # The card's kind, or the back's title, as an id.
    kind: str
    is_back: bool
    values: Mapping[str, Value]
    # The card's cells, the designer's own included.
    cells: Mapping[str, str] = field(default_factory=dict)
    # The template that its Template column names.
    chosen: str = ""


def as_text(value: Value) -> str:
    return value.symbol if isinstance(value, Icon) else str(value)


def face_values(title: str, card: str, kind: str, face: Face) -> dict[str, Value]:
    """The values of a face that do not come straight from a cell. `title` is the game's."""
    values: dict[str, Value] = {
        "Game": title,
        "Id": card,
        "Name": face.name,
        "Kind": kind,
        "Type line": face.kind,
        "Paint": face.paint,
        "Emblem": face.picture,
        "Text": Paragraphs(face.text),
        "Corner icon" if isinstance(face.corner, Icon) else "Corner": face.corner,
        "Stats": StatRows([row for row in face.rows if row]),
        "Stand-in mark": face.stand_in and f"* {face.stand_in}",
    }
    values |= {name: Paragraphs([each]) for name, each in zip(_PARAGRAPHS, face.text, strict=False)}
    return {_KEYS[name]: value for name, value in values.items()}


def back_values(title: str, back: Back) -> dict[str, Value]:
    """The values of a back. None comes from a card, so no back can give its face away."""
    values: dict[str, Value] = {"Game": title, "Title": back.title, "Paint": back.paint}
    return {_KEYS[name]: value for name, value in (values | {"Emblem": back.icon}).items()}


_KEYS = {name: normalized(name) for name in (*FACE_FIELDS, *BACK_FIELDS)}
