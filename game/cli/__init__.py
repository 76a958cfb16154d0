"""The command line. docs/commands.md describes it."""
