"""What an adventure battle pays, and the report of it that the result card shows."""
