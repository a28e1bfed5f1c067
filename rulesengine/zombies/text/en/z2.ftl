name-z2 = Army base
    .the = the army base
    .of = the army base's
phase-z2 = Army base (z2)
    .about = Soldiers' supplies, a secret lab with its infected, a jeep and another helipad.
add-z2 = The army base joins the game, with a pile of { $tiles } tiles and a deck of { $cards } cards.
    .why = Nobody can draw from its pile until the Front Gate comes out of the town's pile. Inside are a lab, a jeep and another helipad.

## Rules

rule-army-base =
    .title = The army base
    .tiles = The army base has { $z2tiles } tiles: the Front Gate, { $own ->
        [1] named buildings, streets
       *[0] 5 named buildings, 8 streets
    } and a helipad.
    .deck = The army base's deck has { $z2cards } cards, { $own ->
        [1] as your own file of pieces lists them.
       *[0] which we designed.
    }
    .reason = { $own ->
        [1] The rulebook does not list the tiles. Their shapes and numbers come from your own file of pieces.
       *[0] The rulebook does not list the tiles. Their shapes and numbers are those that a fan recorded.
    } The rulebook lists no cards either.
rule-lab =
    .title = The Top Secret Lab
    .infected = The Top Secret Lab is stocked with infected humans, another kind of zombie, instead of ordinary ones.
rule-jeep =
    .title = The jeep
    .take = If you go through the doors of the Motor Pool, you may take a jeep.
    .five = A jeep adds 5 squares to your movement every turn, until you go into a building.
    .fights = A jeep does not run zombies over: you stop and fight them as usual.
rule-jeep-limits =
    .title = Taking and losing the jeep
    .offered = You are offered the jeep as you come out of the Motor Pool, not as you go in.
    .twelve = From the moment that you take a jeep, your move is { PLUS($house_steps, 5) } squares instead of { $house_steps }, counting those that you have already walked.
    .stack = Cards still add to your movement in a jeep.
    .second = A second jeep adds nothing to your movement.
    .door = A jeep takes you as far as the step through a building's door, where you leave it for good and your move is { $house_steps } again.
    .death = You lose your jeep when you lose your last life.
    .reason = Going into the Motor Pool is going into a building, so a jeep taken on the way in would be lost at once.

## The infected and the jeep

name-infected = infected human
    .a = an infected human
    .many = infected humans
thing-infected = { $count ->
    [one] an infected human
   *[other] { $count } infected humans
}
name-jeep = Jeep
ask-jeep = { $who }, you are coming out of the Motor Pool. Do you take a jeep?
jeep = { $who } drives off in a jeep!
    .why = Anyone who comes out of the Motor Pool may take one. It adds 5 squares, so a move is now { $allowance } in all, until { $who } goes into a building.
jeep-declined = { $who } leaves the jeep and goes on foot.
    .why = Nobody has to take one. It is offered each time that you come out of the Motor Pool.
jeep-parked = { $who } leaves the jeep at the door.
    .why = It lasts only until you go into a building. { $used ->
        [0] A move is { SAY("squares", $allowance) } again.
       *[other] A move is { SAY("squares", $allowance) } again, and this one has already used { $used }.
    }
jeep-lost = { $who } loses the jeep.
    .why = When you run out of lives you lose the jeep, just like your cards.
refuse-jeep-indoors = The jeep stays at the door, and its { $bonus } extra squares with it. { $who } would not have enough left to get that far inside.
because-wants-jeep = { $who } is fetching a jeep from the Motor Pool.
    .advice = There is a jeep for you at the Motor Pool.
because-jeep = { $who } sees no reason to walk.
    .advice = There is no reason to walk.

## Tiles

name-front-gate = Front Gate
    .the = the Front Gate
name-base-helipad = Base Helipad
    .the = the Base Helipad
name-secret-lab = Top Secret Lab
    .the = the Top Secret Lab
name-motor-pool = Motor Pool
    .the = the Motor Pool
name-armory = Armory
    .the = the Armory
name-mess-hall = Mess Hall
    .the = the Mess Hall
name-barracks = Barracks
    .the = the Barracks
name-base-straight = Straight army street
    .the = a straight army street
name-base-bend = Army bend
    .the = an army bend
name-base-junction = Army T-junction
    .the = an army T-junction
name-base-crossroads = Army crossroads
    .the = an army crossroads

## Cards

name-folding-shovel = Folding shovel
name-field-rations = Field rations
name-ammo-box = Ammo box
name-quick-march = Quick march
name-paperwork = Paperwork
name-cracked-flask = Cracked flask
