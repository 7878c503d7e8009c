"""The HTTP API: a module of routes for each resource, and the WebSocket."""
