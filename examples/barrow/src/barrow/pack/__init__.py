"""The cards as data: their schema, their sheets and their printed faces."""
