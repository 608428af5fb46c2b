"""The adventure's flows: exploring, the collection, raising and shopping."""
