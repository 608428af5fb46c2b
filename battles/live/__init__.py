"""A battle in memory: one version of it, which never changes, and the cache of the latest."""
