## Files, and what the browser keeps

tab-table = Table
save = Save the game
    .short = Save
open = Open a saved game
    .failed = It was not opened, and nothing has changed.
kept-games = Your games
    .about = This browser keeps every game that people are still playing, and the last { $count } of the others.
kept-game = { $game } · { $names }
    .place = { $over ->
        [1] Over
       *[0] { $round ->
            [0] Setup
           *[other] Round { $round }
        }
    } · { $kind ->
        [followed] at a real table
        [watched] only bots, no. { $seed }
       *[played] no. { $seed }
    }
    .unreadable = A game that cannot be opened
    .forget = Delete
forget-game = Delete this game?
    .about = It will be gone from this browser. To keep a copy, save it first.
    .confirm = Yes, delete it
    .cancel = No, keep it
own-parts = Your own pieces
    .about = Are your pieces different? Download the file, change its numbers in a text editor, and open it here.
    .in-use = New games, the rules, exercises, experiments and printouts use your pieces. Lessons keep ours.
    .tag = With your own pieces
    .download = Download the file
    .open = Open your file
    .ours = Go back to ours
    .taken = Done. Your next game will use these pieces.
    .same = That file has the same numbers as ours, so we are using ours.
    .restored = We are using our pieces again.
    .failed = The pieces have not changed.
silent = The app is not answering. It may be busy, or it may have lost its connection.
    .resume = Carry on from the last step
    .reload = Load the page again
    .notebook = Python is not answering. It may be busy with another cell. If it has stopped, run this cell again.
binder-ended = Binder has closed this session, as it does after about 20 minutes with no activity.
    .app = Binder has closed this session, as it does after about 20 minutes with no activity. Save your game, launch again and open the file from the start screen.
    .launch = Launch again
fleeting = Safari deletes games and progress after a week with no visit. To keep them, save or export them, or add this page to your Home Screen and use it from there.
unkept = This browser is not letting us keep anything, so reloading the page would lose your game. Where there is a log, its “Save” button downloads the game.
replace-guide = Start the guide again?
    .about = Whose turn it is, and anything that it has counted, will be lost.
    .confirm = Yes, start again
    .cancel = No, keep it

## A followed game

leave = Leave
to-question = Skip to the next question
    .short = Skip
undo = Undo
    .short = Undo
correct = Correct
    .short = Correct
    .done = Done
    .cancel = Cancel
die-face = A { $face }
entered = So far:
enter-die = { $who }, roll the die. What came up?
enter-draw = { $who }, what did you draw?
    .impossible = By our count, there is none of those left to draw.
