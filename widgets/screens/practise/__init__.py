"""The Practise screen and its exercises."""
