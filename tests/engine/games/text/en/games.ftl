pig-turn = It is { $who }'s turn.
    .why = Players take turns.
pig-roll = { $who } rolls a { $face }, and has { $points } at risk.
    .why = A roll adds to the turn's points, but a 1 loses them.
pig-ask = { $who }, roll again or hold?
pig-hold = { $who } holds, and has { $points } banked.
    .why = Banked points are safe.
pig-win = { $who } wins.
    .why = Enough points are banked.

alley-deal = { $who } draws: { $card }.
    .why = Everyone gets a card.
alley-covered = { $who } has a secret.
    .why = Cards are hidden.
alley-step = { $who } goes on.
    .why = The alley is long.
alley-ask = { $who }, what now?
ending-dead = Dead
