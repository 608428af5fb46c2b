"""How a run goes, free of Django. `scenes` lists each choice, and `fights` settles a battle."""
