"""Hidden information: zones, the shared deck, resampling and the count of reveals."""
