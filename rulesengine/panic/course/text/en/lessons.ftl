# Enough to play. A beat's caption follows the engine's own sentence, when the beat has one.

lesson-goal = Get out alive
    .beat-1 = You are Ana, and this wooden dummy is yours. A villain has tied it to a table with five saws. Your goal is to get out alive.
    .beat-2 = This row of squares is the meter, and the yellow frame on it is the marker. If the marker reaches the police badge, everyone is rescued. If it reaches the gears, the villain wins.
    .beat-3 = Your five tokens are your hand, and the coloured ones are spheres. Three spheres of one colour make a set. Each player's set moves the marker 1 square towards the badge.
    .beat-4 = After a set you discard (give up) your whole hand, and rest until the next round of the game.
    .beat-5 = The police came quickly this time, but a real game lasts several rounds, each with 7 steps called phases.
    .task = To get a set you swap tokens: you discard some now, and get new ones later. Swap three, and keep the two that are closest to a set.
    .hint = Two of your spheres have the same colour. Swap the other three.
    .done = Two of one colour are a pair. One more green sphere, and you have a set!
    .failed = The two green spheres were closest to a set. Keep just those, and swap the other three.

lesson-swapping = The price of a swap
    .beat-1 = The dice on the marker's square say how many tokens you may swap. Here you may swap 2, or 1, or none.
    .beat-2 = She will draw (take) a new token from this pile. But first she must roll one die for each token that she swapped.
    .beat-3 = Dice move your saws. Each saw starts on its base, and cuts when it reaches its red square. You can play on without an arm or a leg, but not without your head.
    .beat-4 = A 1 advances your head saw, a 2 or a 3 an arm saw, and a 4 or a 5 a leg saw.
    .beat-5 = After the dice, you draw until you have 5 tokens again. If they make a set, it counts straight away.
    .task = Every die is a risk. Give yourself the best chance of a set, but pay only one die.
    .hint = One die pays for one token. Swap the sphere that is not in a pair.
    .done = With two pairs in your hand, drawing either a blue or a yellow sphere will make a set.
    .failed = The best swap for one die is just the green sphere. That gives both of your pairs a chance.

lesson-sixes = Sixes and motors
    .beat-1 = You can use a 6 in one of two ways. The first is to pull one of your saws back 1 square.
    .beat-2 = The second way is to switch off a motor. You have three: one drives the head saw, one both arm saws and one both leg saws.
    .beat-3 = That was her second 6. A motor that is off will stop the next advance of one of its saws.
    .beat-4 = She switched it off just in time.
    .beat-5 = A motor stops just one advance. To switch it off again, you need another 6.
    .task = A peek at your luck: you will roll a 6 and then a 3. Keep all five saws on their bases.
    .hint = A 3 advances an arm saw. Switch off the motor that drives it.
    .done = The arms motor stopped the 3, and now it is on again.
    .failed = The 3 advanced your right arm saw. Only the arms motor could have stopped it.

lesson-dangers = Saw tokens and clocks
    .beat-1 = Square tokens are bad news. A saw token advances one of your saws. A clock moves the marker 1 square towards the gears.
    .beat-2 = You pick the saw, and with several saw tokens you pick a different saw for each.
    .beat-3 = This is phase 2, just after swapping, when the square tokens that you kept act.
    .beat-4 = As we read the rules, they act again in phase 5, along with any that you have just drawn.
    .beat-5 = Both tokens have now acted twice, but a set in phase 5 would have discarded them before the second time.
    .task = You may swap only 2 tokens. Choose them so that nothing harms you in phase 2.
    .hint = Spheres do no harm, even without a pair. Swap the square tokens.
    .done = That costs two dice, but each of those tokens could have hurt you twice.
    .failed = You kept a square token, so it acted in phase 2. Swap both the saw token and the clock.

lesson-pairs = Jokers and pairs
    .beat-1 = This token of Luis's is a joker. In a set, it counts as a sphere of any colour.
    .beat-2 = The joker was his third green.
    .beat-3 = With no set, in phase 6 you keep your pairs and discard the rest. Ana has no pair, but she can make one. She can attach her joker to a colour: by our ruling, one that she holds.
    .beat-4 = From now on it only counts as blue.
    .beat-5 = She will start the next round with a pair, just one sphere short of a set.
    .task = Luis is collecting two colours, so fewer of those are left to draw. Use your joker to keep a pair of a colour that he does not hold.
    .hint = Luis has red and green pairs. Attach the joker to yellow.
    .done = You keep a yellow pair, and everything else is discarded.
    .failed = You did not keep a yellow pair. Yellow is the only colour that you held and Luis did not.

lesson-round = A whole round, and the blackout
    .beat-1 = In phase 1 you fill your hand to 5 (by our ruling), look for sets and swap. In phase 2, the square tokens that were kept act.
    .beat-2 = In phase 3 you roll for your swaps, as Luis just did. In phase 4 you draw.
    .beat-3 = In phase 5 come sets, then saw tokens, then clocks. In phase 6 you keep your pairs.
    .beat-4 = That is phase 7, which ends every round, and this time the marker lands on the moon: the blackout.
    .beat-5 = While the marker is on the blackout, anyone with all 5 saws on their bases gets out alive. Luis has a saw off its base, so he plays on.
    .task = You will roll a 6 and draw a red sphere. That set will take the marker to the blackout. Be ready to escape!
    .hint = One of your saws is off its base. Pull it back with the 6.
    .done = You are free! Now you know enough to play a real game.
    .failed = The lights went out with your right leg saw off its base. To escape, pull it back with the 6.
