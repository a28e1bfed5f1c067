"""The drawing of Panic on the Table."""
