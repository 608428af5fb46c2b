"""Django's two database backends, made to ride out a busy or an absent database."""
