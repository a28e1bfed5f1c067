experiments = Experiments
    .about = What happens if you change a rule? The bots play hundreds of games in seconds, and the charts show you how they ended.

## What is asked

question = What do you want to find out?
question-own = My own test: A against B
setting = Setting { $letter }
bot = Who plays
how-many = Games per setting
    .about = More games take longer, and leave less to luck. At most { $most }.
seed = Seed
    .about = The first game's number. With the same seed you get the same results.
run = Run
stop = Stop

## How it is going

running = Playing… { $played } of { $total } games.
done = Done: { $played } of { $total } games. The results are below.
stopped = Stopped after { $played } of { $total } games.
failed = Something went wrong on our side, and the experiment did not work. You can try again.

## The names of settings

players = { $count } players
change = { $option }: { $value }
no-changes = No changes

## What was found

results = Results
finding-survivors = { $way ->
        [first] { $value }% of the players survive.
        [more] { $value }% survive: { $gap } more in every 100 than in A.
        [less] { $value }% survive: { $gap } fewer in every 100 than in A.
       *[same] { $value }% survive, the same as in A.
    }
finding-ending = { $value }% of the players end as “{ $ending }”{ $way ->
        [first] .
        [more] : { $gap } more in every 100 than in A.
        [less] : { $gap } fewer in every 100 than in A.
       *[same] , the same as in A.
    }
finding-length = The average game lasts { $value ->
        [one] 1 round
       *[other] { $value } rounds
    }{ $way ->
        [first] .
        [more] : { $gap } more than in A.
        [less] : { $gap } fewer than in A.
       *[same] , the same as in A.
    }
not-luck = That is very unlikely to be luck.
maybe-luck = That could be luck.
too-few = These are too few games to rule out luck.

## The charts, and their figures as text

chart-endings = How it ended
    .how = The line at the end of each bar is its 95% interval: with endless games, the bar would almost surely end inside it.
chart-survivors = How many survive
    .how = { chart-endings.how }
chart-lengths = How long it lasted
    .how = The taller a bar, the more games lasted that long. The diamond is the average, and its line is the 95% interval.
chart-alt = Chart: { $title }. Its numbers are below, under “{ figures }”.
axis-endings = % of the players
axis-survivors = % of the players who survive
axis-rounds = Rounds in a game
percent = { $value }%
mean = average { $rounds }
figures = All the figures, with their intervals
survivors = Survive
figure-games = Games: { $count }
figure-share = { $name }: { $value }% ({ $low } to { $high }%)
figure-rounds = Average rounds: { $value } ({ $low } to { $high })
figure-range = Shortest game: { $least }. Longest: { $most }.

## Opening a game

open-game = Open a game
    .about = Follow any of these games step by step. Take a suggestion, or type a game's seed.
    .button = Open
which-setting = Setting
suggested = Suggestions
game-seed = Its seed
shortest = The shortest ({ $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    })
longest = The longest ({ $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    })
with-ending = One with “{ $ending }”

## For a game in which to win is not to survive

finding-winners = { $way ->
        [first] { $value }% of the players win.
        [more] { $value }% win: { $gap } more in every 100 than in A.
        [less] { $value }% win: { $gap } fewer in every 100 than in A.
       *[same] { $value }% win, the same as in A.
    }
chart-winners = How many win
    .how = { chart-endings.how }
axis-winners = % of the players who win
winners = Win

error-needs-kernel = This panel needs Python on a computer, and here it runs in your browser. Skip this cell: simulate and compare still work.
charts-need-kernel = The charts need Python on a computer, and here it runs in your browser.
