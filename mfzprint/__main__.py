from mfzprint.cli import main

main()
