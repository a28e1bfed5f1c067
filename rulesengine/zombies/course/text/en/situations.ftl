## Why a piece of a situation cannot go where it was put. $name is a field, as in zombies[0].

given-pack = { $name } is { $value }, which needs expansions="{ $pack }".
given-off-map = { $name } is { $value }, which is off the map. Each tile is 3 by 3 squares, and their centres are: { $valid }.
given-no-ground = { $name } is { $value }, where nobody can stand. The squares of that tile ({ $tile }) are: { $valid }.
given-crowd = { $name } is one zombie too many on { $value }: a square holds at most { $most }.
given-place-taken = { $name } is { $value }, which has a tile already. These places are free: { $valid }.
given-turns = { $name } is { $value }, which does not fit turned that way. These turns fit there: { $valid }.
given-place = { $name } is { $value }, which does not fit there. The places where it fits are: { $valid }.
