## Where these rules differ from the published ones

compared-players = Con estas reglas, no: el juego oficial es para entre 2 y 6 personas, y aquí juegan de 3 a 12.
    .title = Los jugadores en el juego oficial
compared-movement = Con estas reglas, no: en el juego oficial tiras un dado para moverte, y aquí avanzas hasta { SAY("squares", $house_steps) } sin tirar.
    .title = Moverse en el juego oficial
compared-tiles = { $house_tiles_per_turn ->
    [one] Con tu regla de la casa, sí: colocas 1 loseta por turno, como en el juego oficial.
   *[other] Con estas reglas, no: en el juego oficial colocas 1 loseta por turno, y aquí colocas { $house_tiles_per_turn }.
}
    .title = Las losetas en el juego oficial
compared-winning = Con estas reglas, no: en el juego oficial gana quien vence a 25 zombis o llega primero al centro del Helipuerto, pero aquí solo vale sacar allí { SAY("roll", $house_to_take_off) }, y ganan todos los de esa loseta.
    .title = Ganar en el juego oficial
compared-fleeing = Con estas reglas, no: en el juego oficial nunca se huye de una lucha, y aquí puedes huir después de fallar.
    .title = Huir en el juego oficial
compared-cards = Con estas reglas, no: en el juego oficial juegas una carta por ronda, y aquí juegas las que quieras y puedes intercambiarlas.
    .title = Jugar cartas en el juego oficial
compared-zombies = Con estas reglas, no: en el juego oficial un dado dice cuántos zombis mueves, y tú los eliges, pero aquí { $house_chasers ->
    [one] avanza el más cercano
   *[other] avanzan los { $house_chasers } más cercanos
} al siguiente jugador y aparece uno nuevo en cada loseta vacía.
    .title = Mover zombis en el juego oficial
compared-healing = Con estas reglas, no: en el juego oficial solo dan vidas las fichas y las cartas, y aquí también ganas 1 por un turno sin luchar.
    .title = Ganar vidas en el juego oficial

## Its cards. They keep their English names, which are the ones on record.

published-card = { QUOTED($card) } es una carta de la caja oficial, y no está en nuestro mazo.
published-namesake = En el mazo { NAME($pack, form: "of") } hay una carta nuestra con el mismo nombre, pero es otra.
published-text = No podemos copiar su texto, así que léelo en tu propia carta.

name-published-adrenaline-rush = Adrenaline Rush
name-published-all-the-marbles = All the Marbles
name-published-alternate-food-source = Alternate Food Source
name-published-bad-sense-of-direction = Bad Sense of Direction
name-published-brain-cramp = Brain Cramp
name-published-butter-fingers = Butter Fingers
name-published-chainsaw = Chainsaw
name-published-claustrophobia = Claustrophobia
name-published-fear = Fear
name-published-fire-axe = Fire Axe
name-published-first-aid-kit = First Aid Kit
name-published-grenade = Grenade
name-published-hysterical-paralysis = Hysterical Paralysis
name-published-i-dont-think-theyre-dead = I Don't Think They're Dead
name-published-just-when-you-thought = Just When You Thought…
name-published-keys-are-still-in-it = Keys Are Still In It
name-published-lots-of-ammo = Lots of Ammo
name-published-molotov = Molotov
name-published-much-needed-rest = Much Needed Rest
name-published-shotgun = Shotgun
name-published-skateboard = Skateboard
name-published-slight-miscalculation = Slight Miscalculation
name-published-this-isnt-so-bad = This Isn't So Bad
name-published-were-screwed = We're Screwed
name-published-where-did-everybody-go = Where Did Everybody Go?
name-published-your-shoes-untied = Your Shoe's Untied
name-published-zombie-master = Zombie Master
