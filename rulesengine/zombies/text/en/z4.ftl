name-z4 = Woods
    .the = the woods
    .of = the woods'
phase-z4 = Woods (z4)
    .about = Open ground with no streets, zombie dogs, and a Cabin with a trapdoor to escape by.
add-z4 = The woods join the game, with a pile of { $tiles } tiles and a deck of { $cards } cards.
    .why = Nobody can draw from their pile until the Bridge comes out of the town's pile. Zombie dogs roam there, and the Cabin's trapdoor is another way out.

## Rules

rule-cabin =
    .title = The Cabin
    .way-out = The Cabin is a way out, like the Helipad: reach its centre square, clear that square of zombies, and roll { SAY("roll", $house_to_take_off) } to open the trapdoor.
    .winners = When the trapdoor opens, everyone on the Cabin's tile wins.
    .dogs = The tiles of the woods are stocked with zombie dogs instead of zombies.
rule-dogs =
    .title = Dogs and half lives
    .half = A miss against a zombie dog of the woods costs only half a life, so you may have 2.5 lives, or 0.5.
    .zero = Half a life keeps you going, and you are out of lives only when you reach 0 or less.
    .reason = The fan rulebook counts half lives and does not say where they come from. In the published game, they come from dogs. We count any half life that is left as being alive.
rule-woods =
    .title = Open woods
    .join = The woods have no streets, so a new tile there has to join an open side of the woods, or the end of the Bridge.
    .tiles = The woods have { $z4tiles } tiles, and you get there over the Bridge.
    .cross = In the woods you can cross from tile to tile on any open square, not just the middle one.
    .walls = An open side of the woods may touch a wall or another zone's closed side, but you cannot cross there.
    .doors = A door in the woods opens onto its own tile, so no new tile can ever block it.
    .empty = An empty tile of the woods gets a new dog instead of a new zombie.
    .cards = For cards, the open ground of the woods counts as a street.
    .reason = The rulebook's rules for tiles speak only of streets. A fan recorded these tiles' numbers, and we drew their layouts.

## Dogs

name-dog = zombie dog
    .a = a zombie dog
    .many = zombie dogs
thing-dog = { $count ->
    [one] a zombie dog
   *[other] { $count } zombie dogs
}

## Tiles

name-bridge = Bridge
    .the = the Bridge
name-cabin = Cabin
    .the = the Cabin
name-altar = Altar
    .the = the Altar
name-boathouse = Boathouse
    .the = the Boathouse
name-burnt-cabin = Burnt Cabin
    .the = the Burnt Cabin
name-campground = Campground
    .the = the Campground
name-abandoned-cars = Abandoned Cars
    .the = the yard of Abandoned Cars
name-shed = Shed
    .the = the Shed
name-ranger-post = Ranger Post
    .the = the Ranger Post
name-pet-cemetery = Pet Cemetery
    .the = the Pet Cemetery
name-outhouse = Outhouse
    .the = the Outhouse
name-cave = Cave
    .the = a Cave
name-woods = Stretch of woods
    .the = a stretch of woods

## Cards

name-canoe-paddle = Canoe paddle
name-hiking-boots = Hiking boots
name-wild-berries = Wild berries
name-brambles = Brambles
name-rubber-bone = Rubber bone
name-howl = Howl
