from ga4kit.cli import main

main()
