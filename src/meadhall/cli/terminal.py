"""A match played at the keyboard."""

import contextlib
import sys
import time
from collections.abc import Callable
from typing import Any

from rich.console import Console

from meadhall.bots import bot
from meadhall.cli.output import say, say_log
from meadhall.kernel.errors import InputError
from meadhall.match.bot_timing import choose_in_even_time, needs_even_time
from meadhall.match.history import log_for
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.match.typed_dice import DIE, ROLL

_ERASE_SCROLLBACK = "\x1b[3J"
_HELP = "Type a number or a key from the list; or undo, clear (a sealed order), resign or quit."
# Bots make hundreds of picks a second, and each save writes the whole record.
_BOTS_SAVE_SECONDS = 1


class Terminal:
    """Plays a match at the keyboard. `to_stderr` leaves standard output free for a report."""

    def __init__(self, match: Match, *, to_stderr: bool) -> None:
        self._match = match
        self._to_stderr = to_stderr
        self._people = [seat for seat, player in enumerate(match.players) if player == HUMAN]
        self._watching = self._people[0] if len(self._people) == 1 else None
        self._lines_shown: dict[int | None, int] = {}

    def run(self, save: Callable[[], None]) -> None:
        """Play until the game ends, or the player quits. `save` is called only between moves."""
        match = self._match
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while not match.state.over:
                if self._waiting_bot() is None:
                    self._take_turn(match.waiting[0])
                else:
                    self._play_bots()
                save()
        if self._match.state.over and (self._people or not self._to_stderr):
            self._show_new_events(self._watching)

    def _waiting_bot(self) -> int | None:
        return next((seat for seat in self._match.waiting if seat not in self._people), None)

    def _play_bots(self) -> None:
        """Make the bots' picks until a person is asked, or it is time to save."""
        match, end = self._match, time.monotonic() + _BOTS_SAVE_SECONDS
        while (seat := self._waiting_bot()) is not None and time.monotonic() < end:
            name, seed = match.players[seat], match.bot_seed(seat)
            if self._people and needs_even_time(match.state, seat):
                option, rest = choose_in_even_time(name, seed, match.state, seat)
                time.sleep(rest)
            else:
                option = bot(name, seed).choose(match.state, seat)
            match.answer(seat, match.prompt_id(seat), match.state.key(seat, option))

    def _say(self, text: str) -> None:
        say(text, to_stderr=self._to_stderr)

    def _clear_screen(self) -> None:
        """Clear the screen, and the lines above it, to which the next person could scroll."""
        console = Console(stderr=self._to_stderr)
        console.clear()
        if console.is_terminal:
            console.file.write(_ERASE_SCROLLBACK)

    def _read(self) -> str:
        print("> ", end="", file=sys.stderr if self._to_stderr else sys.stdout, flush=True)
        return input().strip().lower()

    def _show_new_events(self, viewer: int | None) -> None:
        log, state = log_for(self._match.moves, viewer), self._match.state
        reader = viewer if state.game.has_secrets else None
        say_log(log[self._lines_shown.get(reader, 0) :], to_stderr=self._to_stderr)
        self._lines_shown[reader] = len(log)
        self._say(f"\n{state.game.picture(state.view(viewer))}")

    def _take_turn(self, seat: int) -> None:
        game = self._match.state.game
        name = game.seat_name(self._match.state, seat)
        if seat != self._watching and game.has_secrets:
            self._clear_screen()
            self._say(f"Pass the keyboard to {name}, and press Enter.")
            self._read()
        self._watching = seat
        self._show_new_events(seat)
        prompt = self._match.prompt(seat)
        assert prompt is not None
        self._say(f"\n{name}: {prompt['text']}")
        for number, option in _numbered(prompt).items():
            self._say(f"{number:>4}. {option['label']}  [{option['key']}]")
        if prompt["kind"] == DIE:
            self._say(f"Or type {ROLL}, to have it rolled for you.")
        while True:
            try:
                return self._run_command(seat, prompt, self._read())
            except InputError as refusal:
                self._say(f"{refusal}\n{_HELP}")

    def _run_command(self, seat: int, prompt: dict[str, Any], typed: str) -> None:
        numbered = {number: option["key"] for number, option in _numbered(prompt).items()}
        if typed == "quit":
            raise EOFError
        if typed == "undo":
            # Of two people at one keyboard, it may be the one who has just passed it on.
            self._match.undo(next(filter(self._match.can_undo, [seat, *self._people]), seat))
            for viewer, shown in self._lines_shown.items():
                self._lines_shown[viewer] = min(shown, len(log_for(self._match.moves, viewer)))
        elif typed == "clear":
            self._match.clear(seat)
        elif typed == "resign":
            self._match.resign(seat)
        elif typed in ("", "help", "?") or (typed.isdigit() and typed not in numbered):
            numbers = [*map(int, numbered)]
            raise InputError(f"The choices are numbered {min(numbers)} to {max(numbers)}.")
        else:
            self._match.answer(seat, prompt["id"], numbered.get(typed, typed))


def _numbered(prompt: dict[str, Any]) -> dict[str, dict[str, str]]:
    """A prompt's options by number. Rolling a die gets none, or a mistyped face could choose it."""
    options = [option for option in prompt["options"] if option["key"] != ROLL]
    if prompt["kind"] == DIE:
        return {str(option["preview"]["number"]): option for option in options}
    return {str(number): option for number, option in enumerate(options, 1)}
