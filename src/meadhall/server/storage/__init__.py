"""The database: tables, packs, migrations and backups."""
