aspect-plain = { $name }: { $value }.
advice-plain = Prueba esto: { $move }.
