name-z5 = Campus
    .the = the campus
    .of = the campus's
phase-z5 = Campus (z5)
    .about = A school with big, well-stocked buildings and another helipad. It has no rules of its own.
add-z5 = The campus joins the game, with a pile of { $tiles } tiles and a deck of { $cards } cards.
    .why = Nobody can draw from its pile until the School Entrance comes out of the town's pile. It has big buildings, plenty of life counters and its own helipad.

## Rules

rule-school =
    .title = The campus
    .entrance = The School Entrance connects the campus to the town, and past it everything works as in the town.

## Tiles

name-school-entrance = School Entrance
    .the = the School Entrance
name-campus-helipad = Campus Helipad
    .the = the Campus Helipad
name-campus-hospital = Campus Hospital
    .the = the Campus Hospital
name-science-centre = Science Centre
    .the = the Science Centre
name-dormitory = Dormitory
    .the = the Dormitory
name-medical-school = Medical School
    .the = the Medical School
name-administration = Administration
    .the = the Administration building
name-gym = Gym
    .the = the Gym
name-recreation-hall = Recreation Hall
    .the = the Recreation Hall
name-campus-crossroads = Campus crossroads
    .the = a campus crossroads
name-campus-car-park = Campus car park
    .the = a campus car park

## Cards

name-dumbbell = Dumbbell
name-long-ruler = Long ruler
name-first-aid-kit = First-aid kit
name-top-marks = Top marks
name-surprise-test = Surprise test
name-school-bell = School bell
