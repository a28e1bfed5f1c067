## What look_up, hint and odds print

with-reason = { $rule } Por qué lo decidimos así: { $reason }
    .house = { $rule } { $reason }
two-origins = { $rule }; esta frase: { $sentence }
no-answers = En las reglas no hay nada que responda a esa pregunta. Prueba con otras palabras o con el nombre de una pieza.
hint-line = Para { $who }: { $said } La acción es { $action }.
no-odds = Para esta decisión no hay probabilidades. hint() dice lo que haría el bot prudente.
figure-never = imposible
figure-certain = seguro
figure-chance = { $exact ->
        [1] { $some } de cada { $all }
       *[0] aprox. { $some } de cada { $all }
    }
figure-amount = { $exact ->
        [1] { $near }
       *[0] aprox. { $near }
    }
