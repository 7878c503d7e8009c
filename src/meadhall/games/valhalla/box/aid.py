"""The rules of Valhalla on one page, with the default options."""

from meadhall.games.valhalla.model.constants import GEBO, RUNES, SEAT_NAMES, SHIPS
from meadhall.games.valhalla.model.track import GATE, ROW
from meadhall.games.valhalla.pack.load import Pack
from meadhall.kernel.phrases import listed
from meadhall.packs.components import Aid, Section, Table, starred
from meadhall.packs.faces import Icon, Paragraph

_TURN = [
    Paragraph("Throw the die once. One ship moves the whole number, and a blank does nothing."),
    Paragraph(
        "If you can, you must. Bring in a waiting ship on the space with that number, if it is"
        " empty, or advance any ship.",
        "1. Go forward.",
    ),
    Paragraph("If you cannot, and a ship is still waiting, your turn is lost.", "2. Or wait."),
    Paragraph("With no ship waiting, move one back that far, if any can.", "3. Or go back."),
]
_LANDING = [
    Paragraph("Ships pass over each other freely, except over an enemy blockade."),
    Paragraph("You may share only a harbour or the shipyard.", "On your own ship."),
    Paragraph(
        "If it is alone, the two change places. You cannot do this from a space that you share,"
        " since the two fleets never mix.",
        "On an enemy.",
        Icon("swap"),
    ),
    Paragraph(
        "In the third row, one fleet's ships on two or more neighbouring spaces are a blockade"
        " if the whole run holds an even number of ships. The enemy can neither land on it nor"
        " pass it.",
        "Blockade.",
        Icon("blockade"),
    ),
]


def player_aid(pack: Pack) -> Aid:
    start = Paragraph(
        f"Each player has {SHIPS} ships, which wait off the track. {SEAT_NAMES[0]} throws first."
        " The first to bring a whole fleet through the gate wins."
    )
    sections = [
        Section("The race", [start]),
        Section("The die", _die(pack)),
        Section("Your turn", _TURN),
        Section("Where you land", _LANDING),
        Section("Special spaces", _spaces(pack)),
    ]
    stand_in = "* A stand-in for what the rulebook does not give."
    return Aid(
        "Player aid", sections, stand_in=stand_in * (pack.die.stand_in or pack.spaces.stand_in)
    )


def _die(pack: Pack) -> list[Paragraph | Table]:
    faces = pack.die.faces
    rows = [
        [name.title(), str(rune), ", ".join(str(n) for n, f in enumerate(faces, 1) if f == rune)]
        for rune, name in enumerate(RUNES)
        if rune in faces
    ]
    return [Table(["Rune", "Moves", starred(f"On a plain d{len(faces)}", pack.die.stand_in)], rows)]


def _spaces(pack: Pack) -> list[Paragraph]:
    spaces = pack.spaces

    def lead(name: str, *numbers: int) -> str:
        return f"{name}, {listed([starred(n, spaces.stand_in) for n in numbers])}."

    harbours = []
    if spaces.harbours:
        name = lead("Harbours", *spaces.harbours)
        harbours.append(Paragraph("No enemy may land on you here.", name, Icon("harbour")))
    return [
        *harbours,
        Paragraph(
            "Turn the ship over and put it in the shipyard. If an enemy is there, it stays sound"
            " and goes to the lowest empty space instead.",
            lead("Shoal", spaces.shoal),
            Icon("shoal"),
        ),
        Paragraph(
            f"A damaged ship leaves only with Gebo, which mends it and moves it to"
            f" {spaces.shipyard + GEBO}. A sound ship leaves as usual. No enemy may land on a"
            " damaged ship, or on two ships.",
            lead("Shipyard", spaces.shipyard),
            Icon("shipyard"),
        ),
        Paragraph(
            f"It is open to you while none of your ships is waiting or on 1 to {ROW}. A ship that"
            " reaches it is home, and you play what is left of the throw as a new one.",
            f"Gate, {GATE}.",
            Icon("gate"),
        ),
    ]
