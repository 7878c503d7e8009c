"""What the server's benchmarks share: databases, servers, clients and a load generator."""
