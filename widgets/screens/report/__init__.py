"""Who understood what: the class report, live and where no kernel runs."""
