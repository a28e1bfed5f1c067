referee = Te toca arbitrar. Repasa estos pasos: ¿alguno rompe una regla?
    .none = No hay ningún error.
path-start = Lo justo para jugar
