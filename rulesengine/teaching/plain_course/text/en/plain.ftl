aspect-plain = { $name }: { $value }.
advice-plain = Try this: { $move }.
