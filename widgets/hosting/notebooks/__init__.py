"""A notebook on its way to readers: ours or a teacher's, to be served, exported or copied."""
