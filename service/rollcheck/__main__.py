from rollcheck.cli import main

main()
