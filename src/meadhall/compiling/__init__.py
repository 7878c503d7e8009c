"""Compiles the engine with mypyc, into a wheel or into the cache where `_native` looks."""
