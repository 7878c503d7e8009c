"""One game in progress: prompt ids, random streams, undo, clocks, the log and records."""
