exercise-two-saw-tokens = Ana quiere usar sus dos fichas de sierra en la { NAME($a) } y, si no se puede, la segunda en la { NAME($b) }. ¿Dónde quedan las sierras?
