report = Who understood what
    .pupils = { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
others = { $count } more
remark-idle = No answers yet from { $names }.
remark-uncounted = Some answers from { $names } date from before tries and misreadings were kept. Where they stand is exact, but they may have had more tries and misses.
remark-unknown = { $count ->
        [one] 1 rule is unknown to this version, so it is
       *[other] { $count } rules are unknown to this version, so they are
    } left out of the charts. The rows and the CSV have everything.

## The chart

chart = Pupils by rules
    .rule = Rule, the hardest first
    .pupil = Pupil
    .score = Right at the last try
    .marks = Where they stand
    .counts = Right / tries
    .cell = { $right } of { $tries } right
pupil-missed = missed last time
pupil-learning = right last time
pupil-mastered = mastered
pupil-new = not tried
hardest = The rules, from the hardest:
rule-figures = Missed last time by { $missed } of { $tried }; wrong answers: { $misses } of { $tries }.

## Misreadings

commonest = The commonest misreadings
    .none = No misreading has been recorded.
    .more = Show more ({ $count } left)
chosen = { $pupils ->
        [one] 1 pupil
       *[other] { $pupils } pupils
    }, { $times ->
        [one] once
       *[other] { $times } times
    }
    .who = Chosen by { $names }.
position = Ask the class
    .question = To ask the class:
    .mistaken = With this misreading:
    .right = By the rule:
    .leave = Back to the report

## Files

problems = { $count ->
        [one] 1 file to check
       *[other] { $count } files to check
    }
problem-folder = This folder has no files that can be read.
problem-repeated = It adds nothing to { $file }, so it has been left out.
problem-joined = It is from the same pupil as { $file }, so the two have been joined. Each answer counts once.
problem-shared = It has another name than { $file }, but some of the same answers, as when two people share a browser. Both are counted.
error-nothing-read = No progress could be read.
    .more = Files with other problems: { $count }.
error-no-place = Say which folder or files hold your pupils' exports.
error-too-many = That is too many files or folders. The limit is { $most } files, so choose a folder with only the exports.
error-too-much = Together, those files are too big. The limit is { $megabytes } MB.
error-misreading = Nobody in this class has chosen a misreading called { $value }. Take an id from misreadings().
error-no-position = No exercise has a position for { $value }.
