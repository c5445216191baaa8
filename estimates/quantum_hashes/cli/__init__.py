"""The `quantum-hashes` command."""
