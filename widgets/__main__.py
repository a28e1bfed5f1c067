"""`python -m widgets` is the `pasoapaso` command."""

from widgets.command import main

raise SystemExit(main())
