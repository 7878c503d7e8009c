"""The JSON routes and the WebSocket."""
