experiments = Experimentos
    .about = ¿Qué pasa si cambias una regla? Los bots juegan cientos de partidas en segundos, y los gráficos te muestran cómo terminaron.
