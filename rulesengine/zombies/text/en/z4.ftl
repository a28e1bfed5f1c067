name-z4 = Woods
    .the = the woods
    .of = the woods'
phase-z4 = Woods (z4)
    .about = Open ground with no streets, zombie dogs, and a Cabin with a trapdoor to escape by.
add-z4 = The woods join the game, with a pile of { $tiles } tiles and a deck of { $cards } cards.
    .why = Nobody can draw from their pile until the Bridge comes out of the town's pile. Zombie dogs roam there, and the Cabin's trapdoor is another way out.

## Rules

rule-cabin = The Cabin is a way out, like the Helipad. Reach the tile's centre square, clear that square of zombies, and roll a 6 to open the trapdoor. Everyone on the tile wins. The tiles of the woods are stocked with zombie dogs instead of zombies.
    .title = The Cabin
rule-dogs = Zombie dogs live in the woods. Missing against one costs only half a life, so you may end up with 2.5 lives or 0.5. You are out of lives when you reach 0 or less.
    .title = Dogs and half lives
    .reason = The fan rulebook counts half lives and does not say where they come from. In the published game, they come from dogs.
rule-woods = The woods have { $z4tiles } tiles and no streets. You get there over the Bridge. A new tile has to join an open side of the woods, or the end of the Bridge. You can cross from tile to tile on any open square, not just the middle one. An open side may touch a wall or another zone's closed side, but you cannot cross there. Doors open onto their own tile, so none is ever blocked. Empty tiles get a new dog. For cards, open ground counts as a street.
    .title = Open woods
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
