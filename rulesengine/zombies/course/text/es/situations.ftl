## Why a piece of a situation cannot go where it was put. $name is a field, as in zombies[0].

given-pack = { $name } es { $value }, y para eso hace falta expansions="{ $pack }".
given-off-map = { $name } es { $value }, que queda fuera del mapa. Cada loseta tiene 3 por 3 casillas, y sus centros son: { $valid }.
given-no-ground = { $name } es { $value }, donde no se puede estar. Las casillas de esa loseta ({ $tile }) son: { $valid }.
given-crowd = { $name } es un zombi de más en { $value }: en una casilla caben como mucho { $most }.
given-place-taken = { $name } es { $value }, donde ya hay una loseta. Estos lugares están libres: { $valid }.
given-turns = { $name } es { $value }, que no encaja girada así. Ahí encaja con estos giros: { $valid }.
given-place = { $name } es { $value }, que no encaja ahí. Los lugares donde encaja son: { $valid }.
