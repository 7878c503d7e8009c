"""What the game needs on a real table besides its cards: an aid, a track, tokens and dice."""

from barrow.game import Barrow
from meadhall.plugin import Icon, Paragraph
from meadhall.plugin import components as parts

_NIGHT, _EARTH, _GOLD = "#2b3f7a", "#7a4a16", "#ffd479"


def components(game: Barrow) -> parts.ComponentSet:
    area = parts.Area(0, 0, 720, 540)
    title = parts.Label("Noise", area, 64, _NIGHT, bold=True)
    track = parts.Board(
        "Noise track", 720, 540, [*parts.border_track(area, 15, 12, 48, _NIGHT), title]
    )
    tokens = [
        parts.token("Gold", ["1", Icon("coins", _GOLD)], _EARTH, copies=36),
        parts.token("Gold", ["5", Icon("coins", _GOLD)], _NIGHT, copies=23),
        parts.token("Noise", [Icon("moon")], _NIGHT),
    ]
    dice = [
        parts.paper_die(
            way.name, [[parts.Label(str(n), parts.DIE_FACE, 26)] for n in way.die], _GOLD
        )
        for way in game.cards.ways.values()
    ]
    return parts.ComponentSet(
        _NIGHT,
        Icon("crown", _GOLD),
        [
            _aid(game),
            track,
            parts.Cutouts("Tokens", tokens),
            parts.Cutouts(
                "Dice", dice, gap=8, note="Fold those with tabs. Draw the others from a cup."
            ),
        ],
    )


def _aid(game: Barrow) -> parts.Aid:
    night = [
        Paragraph("Each raider draws a secret omen from their own set.", "Dusk."),
        Paragraph("Roll for a way, and put that much gold in your sack. Each is 1 noise.", "Take."),
        Paragraph("Or add your sack, if it is not empty, to your hoard.", "Flee."),
        Paragraph("When the noise passes the sum of the omens, all sacks are lost.", "The dragon."),
        Paragraph(f"The richest hoard after {game.options['nights']} nights wins.", "Dawn."),
    ]
    ways = parts.Table(["Way", "Gold"], [[w.name, w.amounts()] for w in game.cards.ways.values()])
    return parts.Aid("Player aid", [parts.Section("A night", night), parts.Section("Ways", [ways])])
