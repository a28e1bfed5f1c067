"""The screens of the app, free of Jupyter: each takes presses and draws HTML."""
