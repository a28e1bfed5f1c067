"""Who understood what: a class's exported progress, added up."""
