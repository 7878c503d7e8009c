"""Plays one golden game, and writes down all that happens in it.

The moves come from the game's own file for as long as the rules accept them. So a changed rule or
bot alters the lines that it touches, where playing the seed again would alter all the rest.
"""

import difflib
import re
from collections import deque
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random

import meadhall
from meadhall.games import load_with
from meadhall.kernel.pack import digest
from meadhall.match.history import Input, StoredEvent, perform

FOLDER = Path(__file__).parent / "games"
RENEW = "scripts/run python -m tests.golden renew"

_MOVE = re.compile(r"^(\d+|chance) (\S+)", re.MULTILINE)
# How many pinned moves may be passed over, as when a rule stops asking a question.
_LOOK_AHEAD = 4
_VIEWS_PER_HASH = 6
_DIFF_LINES = 24
# Fields of views and events that only restate, as data, a text that is hashed.
_UNHASHED = {"helheim": ("over", "parts", "draft_keys")}


@dataclass(frozen=True)
class Playthrough:
    game: str
    title: str
    seed: int
    # It plays every seat, wherever the file has no move that is legal.
    bot: str = "random"
    # For how many moves the bot is asked all the same, which pins the bot as well as the rules.
    bot_moves: int = 0
    players: int | None = None
    options: dict = field(default_factory=dict)
    max_moves: int = 10_000
    # Views cost far more than moves, so they are taken after every so many.
    view_every: int = 4

    @property
    def name(self):
        return f"{self.game}-{self.title}"

    @property
    def file(self):
        return FOLDER / f"{self.name}.txt"

    def pinned(self):
        return self.file.read_text("utf-8") if self.file.exists() else ""

    def played(self):
        """The text that today's rules give."""
        return "".join(f"{line}\n" for line in _lines(self, deque(_MOVE.findall(self.pinned()))))

    def renew(self):
        """Returns whether the file changed."""
        before, after = self.pinned(), self.played()
        self.file.write_text(after, "utf-8", newline="\n")
        return before != after

    def difference(self):
        """The start of a diff between the file and today's rules. Empty if they agree."""
        pinned, played = self.pinned().splitlines(), self.played().splitlines()
        if pinned == played:
            return ""
        diff = difflib.unified_diff(pinned, played, self.file.name, "today", n=2, lineterm="")
        advice = f"If the change is meant, run: {RENEW} {self.game}"
        return "\n".join([*islice(diff, _DIFF_LINES), "...", advice])


def _lines(plan, script):
    game = load_with(plan.game, plan.players, None, plan.options)
    state, viewers = game.new(), [*range(game.seats), None]
    views, logs = ({viewer: [] for viewer in viewers} for _ in range(2))
    yield f"# {game.title}, rules version {game.rules_version}, {game.players} players"
    yield f"# Seed {plan.seed}, {plan.bot} bots, options {game.options}"
    for number in range(1, plan.max_moves + 1):
        move, line = _next_move(plan, state, script, number)
        yield line
        for event in map(StoredEvent.of, perform(state, move).events):
            if not event.is_redacted():
                yield f"    {event.text}{f' {event.audience}' if event.audience else ''}".rstrip()
            for viewer in filter(event.is_visible_to, viewers):
                logs[viewer].append(_told(plan, event))
        is_last = state.over or number == plan.max_moves
        if is_last or number % plan.view_every == 0:
            for viewer in viewers:
                views[viewer].append(_shown(plan, state, viewer))
        if is_last or number % (plan.view_every * _VIEWS_PER_HASH) == 0:
            yield f"= views {_hashes(views)}"
            yield f"= logs  {_hashes(logs)}"
        if is_last:
            break
    yield f"= result {state.result}"


def _next_move(plan, state, script, number):
    """A move, and its line: who made it, its key, and a count and hash of what was possible."""
    seed = f"{plan.seed}/{number}"
    if chance := state.chance:
        who, legal = "chance", [chance.keys[face] for face in sorted(chance.faces)]
        key = pick = _take_pinned(script, who, legal) or chance.key(chance.sample(Random(seed)))
        move = Input(type="chance", seat=chance.seat, key=key)
    else:
        seat = state.waiting[0]
        who, legal = str(seat), [state.key(seat, option) for option in state.options(seat)]
        key = pick = _take_pinned(script, who, legal)
        if key is None or number <= plan.bot_moves:
            pick = state.key(seat, meadhall.bot(plan.bot, seed).choose(state, seat))
        move = Input(type="choice", seat=seat, key=key or pick)
    note = "" if pick == move.key else f", but the bot picks {pick}"
    return move, f"{who} {move.key} (of {len(legal)}: {digest(legal)[:4]}){note}"


def _take_pinned(script, who, legal):
    for passed, (mover, key) in enumerate(islice(script, _LOOK_AHEAD + 1)):
        if mover == who and key in legal:
            for _ in range(passed + 1):
                script.popleft()
            return key
    return None


def _told(plan, event):
    return event.as_json() | {"data": _hashed(plan, event.data)}


def _hashed(plan, facts):
    return {name: facts[name] for name in facts if name not in _UNHASHED.get(plan.game, ())}


def _shown(plan, state, viewer):
    options = [] if viewer is None else state.options(viewer)
    view = _hashed(plan, state.view(viewer))
    return digest([view, [state.label(viewer, option) for option in options]])


def _hashes(received):
    """One hash for each seat and then the spectator, of what has come since the last."""
    hashes = " ".join(digest(items)[:6] for items in received.values())
    for items in received.values():
        items.clear()
    return hashes
