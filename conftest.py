def pytest_collectstart(collector):
    """Our notebooks store a widget's picture once, in its HTML, which nbval does compare."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml",)
