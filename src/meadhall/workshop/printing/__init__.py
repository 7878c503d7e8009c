"""Print and play: one layout, drawn by ReportLab here and by `card-face.js` in a browser."""
