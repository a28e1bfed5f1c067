referee = Look at each step. Does one of them break a rule?
    .none = There is no mistake.
path-start = Enough to play
on-a-ruling = The rulebook leaves part of this open, so the answer follows our ruling.
answer-right = Right!
answer-has = { $who } has
answer-mistake = A common mistake: “{ $name }”.

error-progress-kind = That is not a progress file from Paso a paso.
error-progress-size = That file is too big to be a progress file. The limit is { $most } kB.
error-progress-syntax = The file is cut off or damaged at line { $line }, column { $column }.
error-progress-field = The file is damaged: { $field } cannot be { $value }.
error-progress-newer = That progress was saved by a newer Paso a paso (format { $version }). Update this one to open it.
