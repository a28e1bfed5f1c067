## What is wrong with a situation. $name is a field, as in players[0].lives.

given-field = { $name } has no field called { $value }. { given-choose }
given-word = { $name } cannot be { $value }. { given-choose }
given-choose = { $guessed ->
        [0] Choose from: { $valid }.
       *[1] Did you mean { $close }? Choose from: { $valid }.
    }
given-halves = { $name } must be a number from { $least } to { $most }, whole or with a half, not { $value }.
given-flag = { $name } must be True or False, not { $value }.
given-list = { $name } must be a list, not { $value }.
given-dict = { $name } must be a dict, not { $value }. Its fields are: { $valid }.
given-shape = { $name } must be written like { $example }, not { $value }.
given-too-many = { $name } has { $count } items, and it can have at most { $most }.
given-twice = { $name } has { $value } twice. Leave only one.
given-copies = { $name } needs { $count } of { $thing }, and the box has { $left } to spare.
given-draw = { $name } cannot be { $value }: that draw is for { $rule }, and has to be one of these: { $valid }.
given-setup = { $name } cannot be set in the phase setup, which lays out the whole game. Choose a later phase.
