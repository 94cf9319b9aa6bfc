from wiles.cli import main

main(prog_name="wiles")
