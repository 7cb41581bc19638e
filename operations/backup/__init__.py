"""A whole site as one archive, which any later version restores into SQLite or PostgreSQL."""
