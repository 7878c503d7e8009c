"""Reads a pack's SVG templates, fills them with a card's values, and renders the result."""
