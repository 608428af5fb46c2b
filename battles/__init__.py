"""The stored battle, its one write path, and the features that start battles."""
