example-1 = ¿Cómo se gana?
example-2 = Me salió un 6
example-3 = ¿Qué hace el comodín?
example-4 = ¿Puedo darle una ficha a alguien?
