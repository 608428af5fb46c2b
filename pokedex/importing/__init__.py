"""Getting content into the database: a host's files, and the bundled data."""
