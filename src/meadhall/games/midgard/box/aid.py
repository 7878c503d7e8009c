"""The rules of Champions of Midgard on one page. The board says what each location does."""

from meadhall.games.midgard.pack import schema
from meadhall.games.midgard.pack.load import Pack
from meadhall.games.midgard.text.labels import amounts
from meadhall.kernel.phrases import counted
from meadhall.packs.components import Aid, Section, Table, starred
from meadhall.packs.faces import Icon, Paragraph

_ROUND = [
    Paragraph(
        "Turn up a Troll, two Draugr and a Merchant Ship. Fill the empty Rune spaces, and each open"
        " shore's Monster and face-down Journey. Restock the three crafters with a die each,"
        " and the Smokehouse with a Food.",
        "1. Prepare.",
    ),
    Paragraph(
        "From the Starting Player, clockwise, place one worker at a time until none is left. A"
        " location, stall or ship takes one. Fights, hunts and voyages wait; the rest act at"
        " once. For a ship, put its token at a free shore. You may always beg on your clan board.",
        "2. Place.",
    ),
    Paragraph(
        "All write in secret which warriors go to each of their fights and ships, and what Food"
        " sails. Then show it. Warriors and Food both fill a ship. No banned warrior may face a"
        " Troll or Draugr.",
        "3. Muster.",
    ),
    Paragraph(
        "Hunts, the Troll, the left and right Draugr, and then the shores from the left. If the"
        " Troll lives, all take 1 Blame. Its killer may drop 1 and give 1 to a rival.",
        "4. Resolve.",
    ),
    Paragraph(
        "Workers and ships go home. Discard the Troll, the Draugr and face-up Journeys. Put a Coin"
        " on each Monster.",
        "5. Clear up.",
    ),
]
_FIGHT = [
    Paragraph(
        "Roll all your warriors there. For 1 Favor, reroll any of them, as often as you can pay."
        " Damage adds up from roll to roll."
    ),
    Paragraph(
        "Lose as many warriors as the enemy's attack, less your shields, even on the winning roll.",
        icon=Icon("attack"),
    ),
    Paragraph(
        "Once the damage reaches its defense, take its Glory, reward and any Coins on it, and keep"
        " the card face down. Until then roll again: there is no retreat. If all fall, it heals.",
        icon=Icon("defense"),
    ),
]
_VOYAGE = Paragraph(
    "Turn up the Journey and obey it. Feed the crew at that shore's rate: the unfed are lost, and"
    " so is all the Food. Lose the warriors that the Monster bans. The rest fight it. Shuffle"
    " the used Journeys when their deck runs out."
)
_RUNES = Paragraph(
    "A Rune works once, and takes no worker. Unless it names its moment, play it before you place"
    " a worker, after the round's last placement, or just before scoring."
)


def player_aid(pack: Pack) -> Aid:
    numbers = {name: starred(n.value, n.stand_in) for name, n in pack.heading.numbers}
    limit = Paragraph(
        f"You hold at most {numbers['warrior_limit']} warriors, and the supply can run out."
    )
    sections = [
        Section("Setting up", _setup(pack)),
        Section(f"Each of the {numbers['rounds']} rounds", _ROUND),
        Section("Runes", [_RUNES]),
        Section("Warriors", [limit, *_dice(pack)]),
        Section("A fight", _FIGHT),
        Section("A voyage", [_VOYAGE]),
        Section("Final score", _scoring(pack, numbers)),
    ]
    has_stand_in = pack.heading.numbers.stand_ins() or any(d.stand_in for _, d in pack.heading.dice)
    stand_in = "* A stand-in for what the rulebook does not give." * bool(has_stand_in)
    return Aid("Player aid", sections, stand_in=stand_in)


def _setup(pack: Pack) -> list[Paragraph | Table]:
    sizes = {players: pack.heading.players.of(players) for players in (2, 3, 4)}
    rows = [
        [str(n), str(s.workers), str(s.shores), f"{s.military_stalls} + {s.economic_stalls}"]
        for n, s in sizes.items()
    ]
    goods = amounts(pack.heading.board.starting_goods.amounts())
    return [
        Table(["Players", "Workers", "Shores", "Stalls"], rows),
        Paragraph(
            "Shuffle each deck, and draw the stalls (military + economic). Lay out the longships."
            " Pick a Starting Player. From that player's right, going counter-clockwise, each takes"
            f" a leader, a secret Destiny and these: {goods}."
        ),
    ]


def _dice(pack: Pack) -> list[Paragraph | Table]:
    """Which numbers of a plain die stand for each face."""
    dice, faces = list(pack.heading.dice), pack.heading.faces
    order = sorted(faces, key=lambda name: (faces[name].damage, faces[name].shields, name))
    sides = [sorted(die.faces, key=order.index) for _, die in dice]
    rows = [
        [_effect(faces[name]), *(_rolls(each, name) for each in sides)]
        for name in order
        if any(name in each for each in sides)
    ]
    headings = [starred(f"{kind.title()} d{len(die.faces)}", die.stand_in) for kind, die in dice]
    return [Table(["Plain dice", *headings], rows)]


def _scoring(pack: Pack, numbers: dict[str, str]) -> list[Paragraph | Table]:
    penalties = pack.heading.board.blame_penalties
    blame = [*map(str, range(len(penalties) - 1)), f"{len(penalties) - 1}+"]
    return [
        Paragraph(
            "Add your Destinies, your Runes whether used or not, and your longship. A Destiny"
            f" needs at least one of its kind. Add {numbers['set_glory']} for each set of a red, a"
            f" yellow and a blue enemy, {numbers['favor_glory']} for each Favor, and 1 for every"
            f" {numbers['coins_per_glory']} Coins. A tie goes to the most enemy cards."
        ),
        *(
            Table(["Blame", *blame[n : n + 7]], [["Lose", *map(str, penalties[n : n + 7])]])
            for n in range(0, len(penalties), 7)
        ),
    ]


def _effect(face: schema.FaceTable) -> str:
    parts = [f"{face.damage} damage"] * bool(face.damage)
    parts += [counted(face.shields, "shield")] * bool(face.shields)
    return ", ".join(parts) or "Nothing"


def _rolls(sides: list[str], face: str) -> str:
    return ", ".join(str(n) for n, side in enumerate(sides, 1) if side == face) or "\N{EN DASH}"
