file-place = at { $place }
parts-how = Change the numbers to match your own pieces, and keep every key. Then give this file to the app, under “Players and options”, or to a command: pasoapaso narrate { $game } --components FILE

## The file as a whole

file-missing = There is no such file.
file-read = The file could not be read ({ $cause }).
file-write = The file could not be written ({ $cause }). If it already existed, it has not changed.
file-no-folder = The file could not be written, because its folder does not exist.
file-empty = The file is empty.
file-size = The file is too big. The limit is { $megabytes } MB.
file-depth = The file has things inside other things more than { $most } levels deep, which is the limit.
file-kind = { $wanted ->
        [save] This is not a saved game from Paso a paso.
        [guide] This is not a turn guide from Paso a paso.
        [components] This is not a file of pieces from Paso a paso.
       *[other] This is not the kind of file that Paso a paso needs here.
    } { $found ->
        [save] It is a saved game.
        [components] It is a file of pieces.
        [progress] It holds someone's progress in the course.
       *[other] Its first lines should say "pasoapaso-{ $wanted }".
    }
file-newer = This file has format { $version }, from a newer Paso a paso. This one reads up to format { $known }, so update it to open the file.
file-old-damaged = This file has the older format { $version }, but it is damaged, so it cannot be brought up to date.
file-cut-off = The file stops too soon, at line { $line }. It looks cut off.
file-syntax = Something is mistyped at line { $line }, column { $column }. Check the quotation marks, commas and brackets there.
file-line-twice = Line { $line } repeats a key or a heading that came earlier. Keep only one.
file-unreadable = The file has a value that is too long or too deep to read.
file-other-game = These pieces are for { $found }, and the game is { $wanted }.

## One value

file-key = There is no key called { $value }. Choose from: { $valid }.
    .close = There is no key called { $value }. Did you mean { $close }?
file-key-missing = The key { $name } is missing. It may have been deleted, or the file may be cut off.
file-key-twice = The key { $name } appears twice. Keep only one.
file-word = { $value } cannot go here. Choose from: { $valid }.
    .close = { $value } cannot go here. Did you mean { $close }?
file-not-table = A group of keys and values is needed here, not { $value }.
file-not-list = A list in square brackets is needed here, not { $value }.
file-length = The length of this list must be from { $least } to { $most }, and it is { $count }.
    .exactly = The length of this list must be { $least }, and it is { $count }.
file-number = A whole number from { $least } to { $most } is needed here, not { $value }.
    .exactly = This has to be { $least }, not { $value }.
file-words = This needs some words in quotation marks, up to { $most } characters, or words for each language, as in {"{"} en = "Fog", es = "Niebla" {"}"}.
file-flag = This has to be true or false, not { $value }.
file-text = Text is needed here, on one line and of at most { $most } characters, not { $value }.

## A saved game

save-path = The position has no part called { $value } to change here.
save-position = This leads to a position that cannot occur in the game. What is wrong is: { $part }.
save-step = This game has no step called { $value }.
save-argument = This step cannot work with { $value }.
save-unfit = This game was not saved, because it would not open as it is now. Give each field its full type, such as list[int], and write keys and the names of a message's details in lower case.
save-message = This game has no message called { $value }.
    .details = The message { $value } lacks a detail, or has one that does not fit it.

## Someone's own game

game-none = There is no game in this file. It has to give a Box a name, as in GAME = Box(...).
game-not-python = A game is a Python file, whose name ends in .py.
game-failed = Line { $line } failed. { $cause }
