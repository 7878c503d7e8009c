"""Log lines, labels and refusals."""
