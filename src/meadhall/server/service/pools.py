"""A server's worker processes: a pool for each kind of work, so that none waits for another."""

from meadhall.server.limits import Limits
from meadhall.server.service.process_pool import ProcessPool

# When cores are short, people's moves come first, and then the jobs that must be run to their end.
# A search stops at a set time, so less of a core only makes it weaker.
_JOB_NICENESS = 2
_SEARCH_NICENESS = 10


class ProcessPools:
    """The pools of one server. None has a process until it is given work."""

    def __init__(self, limits: Limits) -> None:
        workers, seconds = limits.workers, limits.bot_seconds
        self.cheap_bots = ProcessPool(min(workers, 2), seconds)
        self.slow_bots = ProcessPool(workers, seconds, _SEARCH_NICENESS)
        self.hints = ProcessPool(max(1, workers // 2), seconds, _SEARCH_NICENESS)
        self.records = ProcessPool(min(workers, 2), seconds, _JOB_NICENESS)
        self.workshop = ProcessPool(limits.workshop_workers, limits.workshop_seconds, _JOB_NICENESS)

    async def close(self) -> None:
        for pool in (self.cheap_bots, self.slow_bots, self.hints, self.records, self.workshop):
            await pool.close()
