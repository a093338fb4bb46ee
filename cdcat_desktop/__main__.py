from cdcat_desktop.cli.main import main

main()
