about-guide = The phase that you are in, what to do now and what is often forgotten. You keep the board, so there is nothing to enter.
about-followed = Enter each real die and token. The app keeps the board too, explains every step and stops any move that breaks a rule.
about-print = All the pieces to cut out, a one-page player aid and the rules booklet, for A4 or Letter. Open the file and print it.

# Overrides the shared text.
enter-draw = { $nth ->
        [1] { $who }, draw a token. Which is it?
       *[other] { $who }, draw another token. Which is it?
    }
    .impossible = By our count, there is no such token left in the pile. Check that the discards have not got mixed into it.
token-red = Red
token-blue = Blue
token-green = Green
token-yellow = Yellow
token-joker = Joker
token-saw = Saw
token-clock = Clock

fix-marker = The marker
    .where = It is { $badge } from the badge and { $gears } from the gears.
    .badge = Towards the badge
    .gears = Towards the gears
fix-saw = { $saw ->
       *[head] Head saw
        [left-arm] Left arm saw
        [right-arm] Right arm saw
        [left-leg] Left leg saw
        [right-leg] Right leg saw
    }
    .back = { $who }: { fix-saw }, 1 square back
    .forward = { $who }: { fix-saw }, 1 square forward
fix-motors = Motors
fix-tokens = Tokens in hand
    .fewer = { $who }: put back { THINGS($tokens) }
    .more = { $who }: take { THINGS($tokens) }
faces = What each face of the die moves
    .six = Pull back a saw or switch off a motor
    .six-to-attack = Pull back a saw, switch off a motor or advance a rival's saw
