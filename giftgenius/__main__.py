"""`python -m giftgenius`."""

from giftgenius.cli.main import main

main(prog_name="giftgenius")
