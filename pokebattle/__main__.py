from pokebattle.cli import main

main()
