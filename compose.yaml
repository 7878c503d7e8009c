# Meadhall on PostgreSQL. docs/hosting.md says how to run it.
name: meadhall

services:
  server:
    build: .
    command:
      - serve
      - --host=0.0.0.0
      - --workers=${MEADHALL_WORKERS:-2}
      # Without a name it would answer to all, although its port is only on loopback.
      - --allow-host=localhost
    environment:
      MEADHALL_DB: postgresql://meadhall@database/meadhall
      # Not in the URL, where some characters would have to be escaped.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put a password for the database in .env}
      # A proxy on this machine arrives from Docker's gateway. Remove this line if you publish the
      # port beyond 127.0.0.1, or any client could claim any address.
      FORWARDED_ALLOW_IPS: "*"
    ports:
      - 127.0.0.1:8040:8040
    depends_on:
      database:
        condition: service_healthy
    # Reaps the pools' processes that a killed worker leaves behind.
    init: true
    restart: unless-stopped
    stop_grace_period: 15s

  database:
    image: postgres:17
    command: ["postgres", "-c", "max_connections=400"]
    environment:
      POSTGRES_USER: meadhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password for the database in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the temporary server of the first start answers only on its Unix socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "meadhall"]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  database:
