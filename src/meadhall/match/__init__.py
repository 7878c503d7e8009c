"""One game in progress: prompt ids, chance streams, undo, the log and records."""
