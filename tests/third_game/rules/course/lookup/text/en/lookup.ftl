example-1 = How do I win?
example-2 = What do I do on my turn?
example-3 = I rolled an odd number
example-4 = What is a rung?
term-rung = Rung
    .about = One of the ladder's 10 steps.
