"""The kernel. It knows no game: see docs/architecture.md."""
