"""The team builder."""
