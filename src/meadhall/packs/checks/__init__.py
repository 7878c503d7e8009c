"""A designer's checks as data: their sheet, their lines, and what a game supplies for them."""
