"""Hidden information: what each power can see, and resampling the rest (§12)."""
