"""A finished battle's chart of winning chances, its turning points and better choices."""
