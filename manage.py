#!/usr/bin/env python
from pokebattle.cli import main

if __name__ == "__main__":
    main()
