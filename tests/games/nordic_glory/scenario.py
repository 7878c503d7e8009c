"""Plays and reads a position of Nordic Glory, naming each shield by its letter."""

import re

from tests.scripted import Scripted

RED, BLUE = 0, 1
PHASES = ["draw", "movement", "rituals", "runes", "battle", "resolution"]
RUNES = ["courage", "energy", "grace", "healing", "love", "peace", "protection", "strength"]
FACES = {rune: face for face, rune in enumerate(RUNES, 1)}
SLOTS = [f"r{row}c{column}" for row in "123" for column in "123"]
TROLLS = {"T": "heart-troll", "S": "stone-troll"}


def cells(drawing):
    marks = re.sub(r"row \d:|/", " ", drawing).split()
    return marks + ["."] * (9 - len(marks))


def drawn(drawing):
    """A drawing of a board in its normal form. It may be given on one line: `a b c / d . .`."""
    marks = cells(drawing)
    return "\n".join(f"row {n + 1}:  " + "  ".join(marks[3 * n : 3 * n + 3]) for n in range(3))


class Scenario(Scripted):
    # Reading

    """A position under test, with shorthands for playing it and reading its views."""

    def side(self, seat):
        return self.state.view(seat)["sides"][seat]

    def board(self, seat):
        letters = {card: letter for letter, card in TROLLS.items()}
        names = [piece["card"] if piece else "." for piece in self.side(seat)["grid"]]
        return drawn(" ".join(letters.get(name, name) for name in names))

    def pieces(self):
        """Each piece by its letter or card, with the seat that it fights for."""
        return {
            piece["card"]: piece | {"seat": seat}
            for seat, side in enumerate(self.state.view(None)["sides"])
            for piece in filter(None, side["grid"])
        }

    def piece(self, letter):
        return self.pieces()[TROLLS.get(letter, letter)]

    def each(self, trait, letters):
        return [self.piece(letter)[trait] for letter in letters]

    def attachment(self, letter):
        return (self.piece(letter)["attachment"] or {}).get("card")

    def hand(self, seat):
        hand = self.side(seat)["hand"]
        return " ".join(sorted(hand["shields"]["cards"] + hand["rituals"]["cards"]))

    def valhalla(self, seat):
        return " ".join(self.side(seat)["valhalla"]["cards"])

    def discard(self, seat):
        return " ".join(self.side(seat)["discard"]["cards"])

    def jarl_defense(self, seat):
        return self.side(seat)["jarl"]["defense"]

    def plays_left(self):
        """How many Rituals and Elements the seat that is asked may still play."""
        asking = self.state.view(None)["asking"]
        return asking["rituals_left"], asking["elements_left"]

    def items(self, seat):
        """The ten scoring items, as the board stands."""
        return [item["value"] for item in self.side(seat)["sheet"]["items"]]

    def item(self, seat, number):
        return self.items(seat)[number - 1]

    def last_battle(self):
        return [line.data for line in self.lines if line.kind == "battle"][-1]

    def pickable(self, seat):
        """The letters of the shields that may be picked, then "done" if that is allowed."""
        options = self.options(seat)
        letters = [name for name in self.pieces() if self.key(seat, name) in options]
        return " ".join(sorted(letters) + ["done"] * ("done" in options))

    def key(self, seat, pick):
        """The key that picks a shield. Anything but a letter is a key already."""
        if ":" in pick or pick == "done":
            return pick
        piece = self.piece(pick)
        return f"pick:{'own' if piece['seat'] == seat else 'enemy'}-{piece['slot']}"

    # Playing

    def pick(self, seat, *picks):
        for pick in picks:
            self.answer(seat, self.key(seat, pick))

    def play(self, seat, card, *picks):
        self.answer(seat, f"play:{card}")
        self.pick(seat, *picks)

    def draw(self, cards):
        self.chance(*(f"draw:{card}" for card in cards.split()))

    def target(self, letter):
        piece = self.piece(letter)
        self.answer(1 - piece["seat"], f"target:{piece['slot']}")

    def roll_rune(self, rune):
        self.pass_to("runes", self._now()[0])
        self.roll(FACES[rune])

    def fight(self, lead):
        """Pass to this turn's battle, and roll dice that put Red this far ahead, or behind."""
        self.pass_to("battle", self._now()[0])
        view = self.state.view(None)
        counts = [side["dice_due"] for side in view["sides"]]
        totals = [side["sheet"]["total"] + side["dice_due"] for side in view["sides"]]
        short = lead - (totals[RED] - totals[BLUE])
        for seat in (view["first"], 1 - view["first"]):
            pips = max(0, short if seat == RED else -short)
            assert pips <= 5 * counts[seat], f"no dice give a lead of {lead}"
            self.roll(*(1 + max(0, min(5, pips - 5 * die)) for die in range(counts[seat])))

    def pass_to(self, phase, turn=None):
        """Go on to a phase with nobody doing anything, and every battle tied.

        Each player draws an idle ritual, and the rune is Love or Strength. Any other question
        or chance fails the test.
        """
        now, goal = self._now(), PHASES.index(phase)
        turn = turn or now[0] + (goal <= now[1])
        while self._now() < (turn, goal):
            match self.asked:
                case seat, "draw":
                    self.answer(seat, "draw:ritual")
                    self.draw("idle")
                case seat, "movement" | "rituals":
                    self.answer(seat, "done")
                case "rune-die":
                    again = self.state.view(None)["last_face"] == FACES["love"]
                    self.roll(FACES["strength" if again else "love"])
                case "battle-die":
                    self.fight(lead=0)
                case unscripted:
                    raise AssertionError(f"the script does not cover {unscripted}")

    def _now(self):
        view = self.state.view(None)
        return view["turn"], PHASES.index(view["phase"])

    @property
    def when(self):
        turn, phase = self._now()
        return turn, PHASES[phase]
