"""What screens are made of: markup, words, `Screen`, the navigator and the browser's store."""
