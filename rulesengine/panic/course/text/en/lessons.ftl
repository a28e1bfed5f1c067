lesson-saws = Saw tokens
    .beat-1 = This square token is a saw token. It moves one of your own saws.
    .beat-2 = You pick which saw.
    .task = You are Ana, and you hold a saw token. Use it, and keep your head.
    .hint = Your head saw is 1 square from red. Touch any other saw.
    .done = A saw that is far from red is the safest pick.
    .failed = The head saw was 1 square from red.
