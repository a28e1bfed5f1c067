## What is wrong with a situation. $name is a field, as in players[0].lives.

given-field = { $name } no tiene ningún campo llamado { $value }. { given-choose }
given-word = { $name } no puede ser { $value }. { given-choose }
given-choose = { $guessed ->
        [0] Elige entre: { $valid }.
       *[1] ¿Querías decir { $close }? Elige entre: { $valid }.
    }
given-halves = { $name } tiene que ser un número entre { $least } y { $most }, entero o con medio, no { $value }.
given-flag = { $name } tiene que ser True o False, no { $value }.
given-list = { $name } tiene que ser una lista, no { $value }.
given-dict = { $name } tiene que ser un diccionario, no { $value }. Sus campos son: { $valid }.
given-shape = { $name } se escribe como { $example }, no como { $value }.
given-too-many = { $name } tiene { $count } elementos, y admite como mucho { $most }.
given-twice = { $name } tiene { $value } dos veces. Deja solo una.
given-copies = { $name } necesita { $count } de { $thing }, pero lo que queda en la caja es { $left }.
given-draw = { $name } no puede ser { $value }: ese robo es el de { $rule }, y tiene que salir uno de estos: { $valid }.
given-setup = { $name } no se puede fijar en la fase setup, que prepara toda la partida. Elige una fase posterior.
