"""The experiments: many games with several settings, compared in charts and in words."""
