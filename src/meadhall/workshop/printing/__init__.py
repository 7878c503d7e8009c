"""Print and play: one layout, which ReportLab paints here and `web/card-face.js` in a browser."""
