# Enough to play. A beat's caption follows the engine's own sentence, when the beat has one.

lesson-goal = Get out alive
    .beat-1 = You are Ana, and this wooden dummy is yours. A villain has tied it to a table with five saws. Your goal is to get out alive.
    .beat-2 = This row of squares is the meter, and the yellow frame on it is the marker. If the marker reaches the police badge, everyone is rescued. If it reaches the gears, the villain wins.
    .beat-3 = Your five tokens are your hand, and the coloured ones are spheres. Three spheres of one colour make a set. Only sets move the marker towards the badge: 1 square for each player's set.
    .beat-4 = After a set you discard your whole hand (you give it up), and rest until the next round of the game.
    .beat-5 = The police came quickly this time, but a real game lasts several rounds, each with 7 steps called phases.
    .task = To get a set you swap tokens: you discard some now, and get new ones later. Swap three, and keep the two that are closest to a set.
    .hint = Two of your spheres have the same colour. Swap the other three.
    .done = Two of one colour are a pair. One more green sphere, and you have a set!
    .failed = The two green spheres were closest to a set. Keep just those, and swap the other three.

lesson-swapping = The price of a swap
    .beat-1 = She tried to swap 3, but the dice on that square are the limit. You may always swap fewer, or none.
    .beat-2 = Later she will draw (take) a new token from this pile. But first she must roll one die for each token that she swapped.
    .beat-3 = Dice move your saws. Each saw starts on its base, and cuts when it reaches its red square.
    .beat-6 = After the dice, you draw until you have 5 tokens again. If they make a set, it counts straight away.
    .task = Every die is a risk. Give yourself the best chance of a set, but pay only one die.
    .hint = One die pays for one token. Swap the sphere that is not in a pair.
    .done = With two pairs in your hand, drawing either a blue or a yellow sphere will make a set.
    .failed = The best swap for one die is just the green sphere. That gives both of your pairs a chance.

lesson-sixes = Sixes and motors
    .beat-1 = You can use a 6 in one of two ways, if you want to. The first is to pull one of your saws back 1 square.
    .beat-2 = The second way is to switch off a motor. You have three: one drives the head saw, one both arm saws and one both leg saws.
    .beat-3 = That was her second 6, and her last die will be a 4.
    .task = A peek at your luck: you will roll a 6 and then a 3. Keep all five saws on their bases.
    .hint = A 3 advances an arm saw. Switch off the motor that drives it.
    .done = The arms motor stopped the 3, and now it is on again.
    .failed = The 3 advanced your right arm saw. Only the arms motor could have stopped it.

lesson-dangers = Saw tokens and clocks
    .beat-1 = Square tokens are bad news. A saw token advances one of your saws. A clock moves the marker 1 square towards the gears.
    .beat-2 = You pick the saw, but it has to be a different one for each token.
    .beat-3 = This is phase 2, just after swapping, when the square tokens that you kept act.
    .beat-4 = They act again in phase 5, along with any that you have just drawn. Then you may pick the same saws as before.
    .beat-5 = All three have now acted twice, but a set in phase 5 would have discarded them before the second time.
    .task = You may swap only 2 tokens. Choose them so that nothing harms you in phase 2.
    .hint = Spheres do no harm, even without a pair. Swap the square tokens.
    .done = That costs two dice, but each of those tokens could have hurt you twice.
    .failed = You kept a square token, so it acted in phase 2. Swap both the saw token and the clock.

lesson-pairs = Jokers and pairs
    .beat-1 = This token of Luis's is a joker. In a set, it counts as a sphere of any colour.
    .beat-4 = With no set, in phase 6 you keep your pairs and discard the rest. Ana has no pair, but she can make one first. She can attach her joker to the colour of a sphere in her hand.
    .beat-5 = From now on it counts only as blue, and can never change. A joker that is not attached is discarded.
    .beat-6 = She will start the next round just one sphere short of a set.
    .task = Luis is collecting two colours, so fewer of those are left to draw. Use your joker to keep a pair of a colour that he does not hold.
    .hint = Luis has red and green pairs. Attach the joker to yellow.
    .done = You keep a yellow pair, and everything else is discarded.
    .failed = You did not keep a yellow pair. Yellow is the only colour that you held and Luis did not.

lesson-round = A whole round
    .beat-1 = Each round, count the dice on the marker's square just once: that is everyone's swap limit, even if the marker then moves.
    .beat-2 = In phase 1 you fill your hand to 5, hand in any set and swap. In phase 2, the square tokens that were kept act.
    .beat-3 = In phase 3 you roll for your swaps, as Luis just did. In phase 4 you draw.
    .beat-4 = This is phase 5, and players cannot give or trade tokens to make one.
    .beat-5 = Pairs were kept in phase 6, and now phase 7 ends the round, as always, with the marker landing on the moon: the blackout.
    .beat-6 = While the marker is on the blackout, anyone with all 5 saws on their bases escapes at once. Luis has to play on.
    .task = You will roll a 6 and draw a red sphere. That set will take the marker to the blackout. Be ready to escape!
    .hint = One of your saws is off its base. Pull it back with the 6.
    .done = You are free! All 5 of your saws were on their bases when the lights went out.
    .failed = The lights went out with your right leg saw off its base. To escape, pull it back with the 6.

lesson-cuts = When a saw cuts
    .beat-1 = She rolled a 2, and that saw reached its red square.
    .beat-2 = She rolled another 2, but a saw that has cut never moves again. The die is not rolled again, and no motor token is used up.
    .beat-3 = You cannot pull it back with a 6, or pick it for a saw token. So without an arm or a leg, you can no longer escape in the blackout.
    .beat-4 = He rolled a 1, and the head saw is the only one that puts you out.
    .task = Your saw token has to advance a saw, and something will be cut. Stay in the game.
    .hint = You can play on without a leg.
    .done = Your dummy has seen better days, but the police can still rescue it.
    .failed = The head saw cut, and that puts you out. Losing the leg would not have.

lesson-setup = Setting up
    .beat-1 = This is how to set up a game for your friends.
    .beat-5 = Everyone starts with 5 tokens.
    .beat-6 = That is the order in which they sit, and the first round can begin.
    .task = A round begins, and you kept a pair from the last one. Fill your hand, then swap everything that is no use to that pair.
    .hint = You may swap 3 tokens: the saw token, the clock and the red sphere.
    .done = You will draw three tokens, and any one of them could complete your set.
    .failed = Only the green pair was worth keeping, and the limit let you swap the other three.
