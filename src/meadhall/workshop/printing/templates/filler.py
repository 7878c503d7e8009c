"""Fills a template with one card's values."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from meadhall.kernel.errors import InputError, did_you_mean
from meadhall.packs.components.shapes import Area
from meadhall.packs.faces import INK, Icon
from meadhall.packs.formats.cells import normalized
from meadhall.workshop.printing.templates.colours import as_hex, read_colour
from meadhall.workshop.printing.templates.drawing import (
    SMALL_TEXT,
    Artwork,
    Drawing,
    Effect,
    Layer,
    Shape,
    Symbol,
)
from meadhall.workshop.printing.templates.geometry import IDENTITY, Matrix, fitting, translation
from meadhall.workshop.printing.templates.icons import Icons
from meadhall.workshop.printing.templates.instructions import PLACEHOLDER
from meadhall.workshop.printing.templates.reader import Part, Template, Window
from meadhall.workshop.printing.templates.rich_text import bold, paragraphs_of
from meadhall.workshop.printing.templates.stats import FIGURE_SIZE, lay_out_stats, row_height
from meadhall.workshop.printing.templates.text_reader import TextBox, Words
from meadhall.workshop.printing.templates.values import ARTWORK, StatRows, Value, as_text
from meadhall.workshop.printing.text_layout import (
    PlacedIcon,
    Run,
    Span,
    StyledParagraph,
    TextLayout,
    baseline_in,
    fonts_for,
)
from meadhall.workshop.printing.typefaces import Typefaces, font_runs

# Text that `grows` takes the picture's room before it gets smaller than this share of its size.
_USUAL_SIZE = 0.79
# What `shrinks` is left out, rather than be smaller than this share of its height.
_SMALLEST = 0.2
_SHORT_TEXT = 200
MAX_SHOWN_CHARACTERS = 50_000


class Filler:
    """One template with one card's values. With `is_inked`, icons lose their colours."""

    def __init__(
        self,
        template: Template,
        values: Mapping[str, Value],
        icons: Icons,
        typefaces: Typefaces,
        is_inked: bool,
    ) -> None:
        self._template, self._values = template, values
        self._icons, self._typefaces, self._is_inked = icons, typefaces, is_inked
        self._parts = [
            part
            for part in template.parts
            if all(c.holds(as_text(values.get(c.key, ""))) for c in part.instructions.conditions)
        ]
        self._layouts: dict[int, tuple[list[StyledParagraph], TextLayout]] = {}
        # In points: the height of what shrinks, what the stats take of it, and what all takes.
        self._window_height = self._growth = self._rise = 0.0
        self._is_cramped = False
        self._check_length()

    def _check_length(self) -> None:
        """Refuse texts that repeat long values so often that laying them out would not end."""
        room = MAX_SHOWN_CHARACTERS
        for part in self._parts:
            for words in part.content.words if isinstance(part.content, TextBox) else ():
                keys = map(normalized, PLACEHOLDER.findall(words.text))
                room -= len(words.text) + sum(len(as_text(self._values.get(k, ""))) for k in keys)
            if room < 0:
                raise _problem(part, f"Its texts have over {MAX_SHOWN_CHARACTERS:,} characters.")

    def check(self) -> None:
        """Raise what `fill` would, without the cost of laying the card out."""
        for part in self._parts:
            content = part.content
            self._colours(part)
            if isinstance(content, Window):
                self._in_window(part, content)
            elif isinstance(content, TextBox):
                for each, style in self._spans(part, content):
                    if isinstance(each, Icon):
                        self._icons.resolve(each)
                    else:
                        [*font_runs(" ".join(each.split()), fonts_for(style, self._typefaces))]

    def fill(self) -> Drawing:
        """Lay the card out. Raises `InputError` for a character, icon or colour that it lacks."""
        window = self._shrinking_area()
        self._window_height = window.height if window else 0
        self._growth = sum(self._stats_growth(part) for part in self._parts) if window else 0
        rise = self._growth + self._lacking_height() if window else 0
        if window and window.height - rise < window.height * _SMALLEST:
            rise = window.height
        self._rise = rise
        moved: dict[Effect, Effect] = {}
        layers = []
        for part in self._parts:
            is_box = isinstance(part.content, Shape) and part.content.tag in ("rect", "line")
            is_box |= part.instructions.key == ARTWORK
            motion = self._motion(part.motion, window, is_box)
            if not motion.scale:
                continue
            for effect in (each for each in part.effects if each not in moved):
                own = self._motion(effect.motion, window, is_box=True)
                moved[effect] = replace(effect, matrix=own @ effect.matrix)
            effects = tuple(moved[each] for each in part.effects)
            if all(each.matrix.scale for each in effects):
                layers += [Layer(c, m, effects) for c, m in self._contents(part, motion)]
        template = self._template
        return Drawing(
            layers, template.definitions, template.view, template.has_bleed, self._is_cramped
        )

    # Making room for long text

    def _shrinking_area(self) -> Area | None:
        """The tallest rectangle that `shrinks`, on the card."""
        areas = [
            part.matrix.bounds(area)
            for part in self._parts
            if part.motion == "shrinks" and (area := _rectangle(part.content))
        ]
        return max(areas, key=lambda area: area.height, default=None)

    def _stats_growth(self, part: Part) -> float:
        """How much taller a card's stats are than the box that was drawn for them."""
        text = part.content
        if not (isinstance(text, TextBox) and part.motion == "rises"):
            return 0
        if (stats := self._stats_in(text)) is None:
            return 0
        extra = _natural_height(stats, text) - text.area.height
        return min(extra * part.matrix.scale, self._window_height)

    def _lacking_height(self) -> float:
        lacking = [0.0]
        for part in self._parts:
            if part.motion == "grows" and isinstance(text := part.content, TextBox):
                needed = self._layout(part, text)[1].height(
                    text.area.width, text.size * _USUAL_SIZE
                )
                lacking.append((needed - text.area.height) * part.matrix.scale + 1)
        return max(lacking)

    def _motion(self, motion: str, window: Area | None, is_box: bool) -> Matrix:
        if window and motion == "rises":
            return translation(0, -self._rise)
        if window and motion == "grows":
            return translation(0, self._growth - self._rise)
        if window and motion == "shrinks":
            height = window.height - self._rise
            width = window.width * (1 if is_box else height / window.height)
            return fitting(window, Area(window.middle[0] - width / 2, window.y, width, height))
        return IDENTITY

    # Contents

    def _contents(
        self, part: Part, motion: Matrix
    ) -> Iterator[tuple[Shape | Run | Symbol | Artwork, Matrix]]:
        content, matrix = part.content, motion @ part.matrix
        if isinstance(content, Shape):
            yield content._replace(attributes=self._painted(part, content.attributes)), matrix
        elif isinstance(content, Window):
            shown = self._in_window(part, content)
            if isinstance(shown, Artwork):
                # The window changes shape, but the picture in it does not.
                area = (part.matrix.inverse() @ matrix).bounds(shown.area)
                yield shown._replace(area=area), part.matrix
            elif shown:
                yield shown, matrix
        else:
            placed: Iterable[Run | PlacedIcon | Shape]
            if (stats := self._stats_in(content)) is None:
                placed = self._text(part, content)
            else:
                x, y, width, height = content.area
                height += self._stats_growth(part) / part.matrix.scale
                fit = min(1, height / _natural_height(stats, content)) if stats.rows else 1
                scale = fit * content.size / FIGURE_SIZE
                style = self._typed(part, content)[0].style
                placed = [*lay_out_stats(stats.rows, width / scale, style, self._typefaces)]
                matrix @= Matrix(scale, 0, 0, scale, x, y)
                sizes = [each.size * matrix.scale for each in placed if isinstance(each, Run)]
                self._is_cramped |= any(size < SMALL_TEXT for size in sizes)
            for each in placed:
                yield self._symbol(*each[:2]) if isinstance(each, PlacedIcon) else each, matrix
                if isinstance(each, Run) and each.style.is_underlined:
                    yield _underline(each), matrix

    def _colours(self, part: Part) -> dict[str, str]:
        colours = {}
        for name, key in part.instructions.colours.items():
            if value := as_text(self._values.get(key, "")):
                colour = read_colour(value) or read_colour(f"#{value}")
                if colour is None:
                    raise _problem(part, f'"{value:.40}" is not a colour, such as #7d221c or red.')
                colours[name] = as_hex(colour)
        return colours

    def _painted(self, part: Part, paint: Mapping[str, str]) -> dict[str, str]:
        """An element's paint, with the card's colours for those that it has."""
        has = {"fill": paint.get("fill") != "none", "stroke": paint.get("stroke", "none") != "none"}
        return {**paint, **{name: c for name, c in self._colours(part).items() if has[name]}}

    def _symbol(self, icon: Icon, area: Area, colour: str = "") -> Symbol:
        colour = colour or (INK if self._is_inked else icon.colour)
        return Symbol(*self._icons.resolve(Icon(icon.symbol, colour, icon.sprite)), area)

    def _in_window(self, part: Part, window: Window) -> Symbol | Artwork | None:
        key = part.instructions.key
        value = self._values.get(key, "")
        if not as_text(value):
            return None
        if key == ARTWORK:
            return Artwork(window.area, window.radius)
        icon = value if isinstance(value, Icon) else self._icons.named(str(value))
        if icon is None:
            hint = did_you_mean(str(value)[:60].lower(), self._icons.names)
            raise _problem(part, f'There is no icon "{value!s:.60}" in templates/icons.{hint}')
        tint = read_colour(self._colours(part).get("fill", window.colour))
        is_tinted = "tinted" in part.instructions.flags
        return self._symbol(icon, window.area, as_hex(tint) if tint and is_tinted else "")

    # Text

    def _stats_in(self, text: TextBox) -> StatRows | None:
        typed = "".join(words.text for words in text.words).strip()
        value = self._values.get(normalized(typed)) if typed.startswith("{") else None
        return value if isinstance(value, StatRows) else None

    def _typed(self, part: Part, text: TextBox) -> list[Words]:
        if not part.instructions.colours:
            return [*text.words]
        paints = [tuple(self._painted(part, dict(w.style.paint)).items()) for w in text.words]
        return [
            words._replace(style=words.style._replace(paint=paint))
            for words, paint in zip(text.words, paints, strict=True)
        ]

    def _paragraphs(self, part: Part, text: TextBox) -> list[StyledParagraph]:
        return paragraphs_of(self._typed(part, text), self._values, self._icons.named)

    def _spans(self, part: Part, text: TextBox) -> Iterator[Span]:
        """All the words and icons that a text will show."""
        style = text.words[0].style
        if (stats := self._stats_in(text)) is not None:
            for stat in (stat for row in stats.rows for stat in row):
                yield Span(stat.label, style)
                yield from (Span(each, bold(style)) for each in stat.parts)
            return
        for spans, icon in self._paragraphs(part, text):
            yield from [*spans, Span(icon or "", style)]

    def _layout(self, part: Part, text: TextBox) -> tuple[list[StyledParagraph], TextLayout]:
        if id(part) not in self._layouts:
            paragraphs = self._paragraphs(part, text)
            layout = TextLayout(paragraphs, self._typefaces, text.leading)
            self._layouts[id(part)] = paragraphs, layout
        return self._layouts[id(part)]

    def _text(self, part: Part, text: TextBox) -> Iterator[Run | PlacedIcon]:
        (paragraphs, layout), flags = self._layout(part, text), part.instructions.flags
        x, y, width, height = text.area
        if part.motion == "grows":
            height += max(self._rise - self._growth, 0) / part.matrix.scale
        largest, align = text.size, text.align
        if not text.wraps or "one line" in flags:
            largest = min(largest, width / max(layout.unwrapped_ems(), 0.001))
        size = layout.size_for(width, height, largest)
        self._is_cramped |= size < min(text.size, SMALL_TEXT / part.matrix.scale)
        if text.baseline is not None:
            y = text.baseline - size * baseline_in(text.leading)
        elif flags & {"middle", "bottom"}:
            y += (height - layout.height(width, size)) * (0.5 if "middle" in flags else 1)
        if "centre if short" in flags and len(paragraphs) == 1:
            length = sum(len(as_text(span.content)) for span in paragraphs[0].spans)
            align = 0.5 if length < _SHORT_TEXT else align
        return layout.place(x, y, width, size, align, text.is_justified)


def _problem(part: Part, message: str) -> InputError:
    return InputError(f"{message}\nSee {part.element}.")


def _underline(run: Run) -> Shape:
    area = Area(run.x, run.y + run.size * 0.1, run.width, run.size * 0.05)
    return Shape("rect", dict(run.style.paint) | {k: str(v) for k, v in area._asdict().items()})


def _natural_height(stats: StatRows, text: TextBox) -> float:
    return sum(map(row_height, stats.rows)) * text.size / FIGURE_SIZE


def _rectangle(content: Shape | TextBox | Window) -> Area | None:
    if isinstance(content, Window):
        return content.area
    if isinstance(content, Shape) and content.tag == "rect":
        area = Area(*(float(content.attributes.get(name, 0)) for name in Area._fields))
        return area if min(area.width, area.height) > 0.001 else None
    return None
