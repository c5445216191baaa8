from quantum_hashes.cli.main import main

main()
