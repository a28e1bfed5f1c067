"""Scripts that rebuild the generated files. See docs/development.md."""
