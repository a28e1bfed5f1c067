## The fine points

lesson-early-sets = A set before the swaps
    .beat-1 = The marker's square shows 3 dice, so the limit is 3 swaps. Luis already holds 4 green spheres.
    .beat-2 = A set must be handed in before anyone swaps, and is worth 1 square however big it is.
    .beat-3 = The marker is now on a square with 2 dice, but the limit stays as it was when the round began.
    .beat-4 = So she still gets her 3 swaps.
    .task = Luis's set is about to move the marker. Get rid of every square token that you hold.
    .hint = The round began on a square with 4 dice. You can swap all four.
    .done = The marker's square shows 3 dice now, but your limit was still 4.
    .failed = You kept a square token. The round began with a limit of 4, enough for them all.

lesson-last-squares = Near the gears
    .beat-1 = The marker is 2 squares from the gears, and Ana has kept two clocks.
    .beat-3 = One player's clocks can finish everyone.
    .task = You hold five square tokens and may swap only four. Get through phase 2 alive.
    .hint = One clock would take the marker to the gears. Swap both clocks first.
    .done = A saw token only moves one saw. Near the gears, a clock is far worse.
    .failed = You kept a clock, with the marker just 1 square from the gears.

lesson-many-saws = Several saw tokens
    .beat-1 = Each saw token advances one saw, and she has two more to use.
    .beat-3 = The other three saws have already cut, so she had no choice.
    .task = You have two saw tokens to use. Do not let any saw cut.
    .hint = Three saws are 1 square from red. Pick the other two, even though one is the head saw.
    .done = Nothing was cut, but your head saw is close now. In a real game, giving up a limb may be safer.
    .failed = You picked a saw that was 1 square from red. Only the head saw and the right leg saw had room.

lesson-motors = More about motors
    .beat-1 = Her arms motor has been off since an earlier round.
    .beat-2 = She will switch off the head motor instead.
    .beat-3 = She drew a saw token, and picked an arm saw on purpose.
    .beat-4 = A motor stops a saw token just as it stops a die.
    .task = Use your saw token without any saw moving.
    .hint = Which motor is off? Pick the saw that it drives.
    .done = Nothing moved. But your head motor is on again, so that trick has a price.
    .failed = That saw's motor was on, so it advanced. Only the head motor was off.

lesson-loose-jokers = Attach it or lose it
    .beat-1 = Ana tried green, but she has no green sphere.
    .beat-2 = She could have picked red or blue. Attaching is never compulsory.
    .task = Keep your joker for the next round, in a colour that Luis is not collecting.
    .hint = It can only be attached to red or green, and Luis has a red pair.
    .done = The joker stays, and it saves the green sphere as well.
    .failed = The joker had to be attached to green. Luis is collecting red, and an unattached joker is discarded.

lesson-empty-pile = When the pile runs out
    .beat-1 = That was the last token in the pile, and she still needs two more.
    .beat-3 = Her hand is full again, and the game goes on.
    .task = You have been counting: the last 2 tokens in the pile are yellow spheres, and you draw first. Get a set for certain, and keep your red pair too.
    .hint = Keep the reds and the yellow sphere. Swap the other two.
    .done = Three yellow spheres! Luis will have to draw from a new pile.
    .failed = You needed to keep both reds and the yellow, and draw both tokens. Swap the blue and the green.

lesson-leaving = Leaving the game
    .beat-1 = He rolled a 1 with his head saw 1 square from red.
    .beat-2 = He discards his hand, and the game goes on without him.
    .beat-3 = Her set brought the blackout.
    .task = You will roll a 6 and then a 1. Stay in the game.
    .hint = A 1 advances the head saw. Pull that saw back, or switch off its motor.
    .done = That was close! Your head comes before any arm or leg.
    .failed = The 1 took your head saw to red. The 6 had to go on that saw or on its motor.

## Variants

lesson-easy-trades = Easy co-op: trading
    .beat-1 = Easy co-op is a kinder way to play. In phase 5, each player may trade one token with another. Ana offers her blue sphere for Luis's red one.
    .task = This is easy co-op. Find the one trade that gives both you and Luis a set.
    .hint = You need a blue sphere, and Luis needs a yellow one.
    .done = Two sets move the marker 2 squares towards the badge.
    .failed = You and Luis did not both get a set. Offer your yellow sphere for his blue one.

lesson-easy-clocks = Easy co-op: clocks
    .beat-1 = In easy co-op, clocks move the marker only 1 square, however many there are. Here there are three.
    .beat-2 = That 1 square is for all the players together.
    .beat-3 = It counts once in phase 2, and once more here in phase 5.
    .task = This is easy co-op, and you may swap 2 tokens. Get through phase 2 without any of your saws moving.
    .hint = Three clocks cost no more than one. Swap the saw tokens.
    .done = You could not swap all three clocks, and keeping them all cost just 1 square.
    .failed = You kept a saw token, so a saw advanced. The clocks would have cost 1 square either way.

lesson-last-one = Last one lives
    .beat-1 = In the variant “Last one lives”, the other players are your rivals. A 6 has a third use: advancing one of their saws.
    .beat-2 = Luis is resting, but that does not protect him.
    .beat-3 = The last player left on a table is spared. The badge, the blackout and the gears still work as usual.
    .task = This is “Last one lives”, and you will roll two 6s. Be the last one left.
    .hint = His head motor is off, but it only stops one advance.
    .done = The first 6 used up his motor, and the second got through.
    .failed = Luis is still in the game. It takes both 6s on his head saw, because his motor stops the first.

lesson-harder = Three ways to make it harder
    .beat-1 = That is the first way to make the game harder: every set must be made of real spheres.
    .beat-2 = The second way is sets of 4, or even 5. With our stand-in pieces, that is very hard to win.
    .beat-3 = The third way is to play with no escape. You can combine all three, with each other and with any variant.
    .task = In this game a set takes 4 spheres. Give yourself two draws at the fourth blue one.
    .hint = Keep the three blue spheres. The red pair will have to go.
    .done = With bigger sets, it pays to go for a single colour.
    .failed = You did not get 4 of one colour. Keep the three blue spheres, and swap both reds.
