"""The shapes of responses, for OpenAPI and for the browser's generated types."""
