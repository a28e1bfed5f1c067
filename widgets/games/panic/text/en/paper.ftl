## The first sheet

paper-make = How to make the game
    .print = Print the next sheets on one side only, at 100%.
    .glue = Use card, or glue the sheets to a cereal box. The tokens must not show through from the back.
    .cut = Cut along the dashed lines, and only those.
    .join = If the meter has several strips, glue each one onto the tab of the one before.
    .build = Lay the head, arms and legs on their outlines. Do not glue them: they may have to come off!
    .ruler = At 100%, this line is 10 cm long.
paper-contents = Check that you have everything
    .ours = { $own ->
        [1] The drawings are ours, and their numbers come from your own file of pieces.
       *[0] The rulebook comes without its pieces, so neither these drawings nor their numbers come from it.
    }
    .shared = For everyone
    .players = To share out
    .missing = Not included
paper-item =
    .red = Red spheres (triangle)
    .blue = Blue spheres (ring)
    .green = Green spheres (square)
    .yellow = Yellow spheres (star)
    .joker = Jokers
    .saw = Saw tokens
    .clock = Clocks
    .meter = Meter of { $squares } squares
    .marker = Marker
    .tables = Tables
    .limbs = Heads, arms and legs
    .saws = Saws
    .motors = Motor tokens
    .die = Six-sided die

## The pieces

paper-meter = The meter
    .how = Cut out each strip whole, and join them in order.
    .tab = Glue strip { $next } here
    .start = Start
paper-marker = Marker
paper-tokens = { $pages ->
        [one] The tokens
       *[other] The tokens ({ $page } of { $pages })
    }
    .how = Cut the rows first, and then each row into squares.
paper-token =
    .red = Red
    .blue = Blue
    .green = Green
    .yellow = Yellow
    .joker = Joker
    .saw = Saw
    .clock = Clock
paper-table = A table and its pieces
    .how = Cut out the table whole, and the pieces below it one by one.
    .of = This table belongs to
    .base = Base
    .red = Red
    .off = Off
