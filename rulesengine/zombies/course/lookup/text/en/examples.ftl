example-1 = How do I win?
example-2 = Can I run from a zombie?
example-3 = My tile does not fit
example-4 = Banana peel
