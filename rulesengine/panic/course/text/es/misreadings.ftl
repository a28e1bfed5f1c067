# The mistake's name, and `.truth`, which puts it right.

misreading-same-saw-twice = Elegir dos veces la misma sierra
    .truth = Cada ficha de sierra tiene que mover una sierra distinta.
misreading-one-saw-for-all = Mover una sola sierra por todas tus fichas de sierra
    .truth = Cada ficha de sierra mueve una sierra.
