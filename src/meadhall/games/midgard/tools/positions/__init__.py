"""A position of Champions of Midgard, at the start of a phase or between two placements."""

from meadhall.games.midgard.tools.positions.arrange import announce, arrange
from meadhall.games.midgard.tools.positions.capture import can_resume, capture
from meadhall.games.midgard.tools.positions.fields import fields
from meadhall.packs.positions.format import PositionFormat, Query

__all__ = ["Query", "answer", "can_resume", "lay_out", "write"]

_FORMAT = PositionFormat(fields, arrange, capture, announce)
answer, lay_out, write = _FORMAT.answer, _FORMAT.lay_out, _FORMAT.write
