"""The ipywidgets classes, a file each."""
