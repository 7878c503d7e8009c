"""The battle calculator, the deck builder, positions and typed dice."""
