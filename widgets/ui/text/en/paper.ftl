paper-title = { $game } · To print
paper-how = How to print this
    .steps = Press Ctrl+P (Cmd+P on a Mac). Choose A4 or Letter, upright, with the scale at 100% and no headers or footers. Black and white is fine. This note is not printed.
    .cut-outs = Print the pieces on one side of the paper only.

paper-aid = Player aid
    .todo = What to do
    .forgotten = Often forgotten
    .winning = How to win
    .summary = This is our summary. The booklet says where each rule comes from.
paper-booklet = Rules booklet
    .ours = The wording of this booklet is ours, from Paso a paso.
    .key = Where each rule comes from
    .why = Why:
paper-cut-outs = Pieces to cut out
