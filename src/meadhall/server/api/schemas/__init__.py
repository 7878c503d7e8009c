"""The schemas of requests and responses, for validation, OpenAPI and the browser's types."""
