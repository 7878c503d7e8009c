"""The rules, phase by phase, and the core of the interpreter that runs cards."""
