"""Our own templates, which draw every pack that has none, and which a designer starts from."""

from pathlib import Path

from meadhall.packs.discovery import TEMPLATES


def built_in_template(name: str) -> bytes:
    return (Path(__file__).with_name("built_in") / f"{name}.svg").read_bytes()


def starter_templates() -> dict[str, bytes]:
    """The files to export for a pack that has no templates, by their paths."""
    return {f"{TEMPLATES}/{name}.svg": built_in_template(name) for name in ("card", "back")}
