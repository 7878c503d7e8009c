"""Sending changes to browsers, and to other servers."""
