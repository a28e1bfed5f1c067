"""JupyterLite beside the static edition: notebooks that run, and can be edited, in a browser."""
