"""Where the app runs: the class server, its Voilà template and the static edition."""
