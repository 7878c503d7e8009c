"""Shadow of Helheim: 7 to 10 nations, and a Game Master who plays Tutregna Ĉiaro."""
