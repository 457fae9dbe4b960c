"""Lets `python -m rollcheck` run the command."""

from rollcheck.cli import main

main()
