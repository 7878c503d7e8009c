"""Plays a position by script. Nothing answers for a test: every choice and roll is written out."""

import pytest

from meadhall import IllegalMove
from meadhall.match.history import Input, StoredEvent, perform


class Scripted:
    """Each game's scenarios add their own ways to draw and read a position."""

    def __init__(self, state):
        self.state = state
        self.lines = []

    @property
    def asked(self):
        """The seat and kind of the open question, or the purpose of the chance that is awaited."""
        if self.state.chance is not None:
            return self.state.chance.purpose
        for seat in self.state.waiting:
            return seat, self.state.choice(seat).NAME

    def options(self, seat):
        return [self.state.key(seat, option) for option in self.state.options(seat)]

    def answer(self, seat, *keys):
        for key in keys:
            self._perform(Input(type="choice", seat=seat, key=key))

    def chance(self, *keys):
        for key in keys:
            self._perform(Input(type="chance", seat=None, key=key))

    def roll(self, *faces):
        self.chance(*(f"roll:{face}" for face in faces))

    def refusal(self, seat, key):
        """Why a key is refused. It must be unlisted, and trying it must change nothing."""
        before = self.state.game.encode(self.state)
        assert key not in self.options(seat)
        with pytest.raises(IllegalMove) as refused:
            self.state.play(seat, key)
        assert self.state.game.encode(self.state) == before
        return refused.value

    def log(self, viewer):
        return [line.text for line in self.lines if line.is_visible_to(viewer)]

    def _perform(self, move):
        self.lines += map(StoredEvent.of, perform(self.state, move).events)
