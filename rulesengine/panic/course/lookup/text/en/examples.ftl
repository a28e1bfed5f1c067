example-1 = How do I win?
example-2 = I rolled a 6
example-3 = What does the joker do?
example-4 = Can I give someone a token?
