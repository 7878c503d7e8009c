"""A position of Shadow of Helheim, at the start of one of a round's phases."""

from meadhall.games.helheim.text import log
from meadhall.games.helheim.tools.positions.arrange import arrange, sample
from meadhall.games.helheim.tools.positions.capture import can_resume, capture
from meadhall.games.helheim.tools.positions.fields import fields
from meadhall.packs.positions.format import PositionFormat, Query

__all__ = ["Query", "answer", "can_resume", "lay_out", "write"]

_FORMAT = PositionFormat(fields, arrange, capture, log.round_began, sample)
answer, lay_out, write = _FORMAT.answer, _FORMAT.lay_out, _FORMAT.write
