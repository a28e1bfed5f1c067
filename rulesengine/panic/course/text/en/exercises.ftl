exercise-two-saw-tokens = Ana would like to use both saw tokens on the { NAME($a) }, and otherwise the second on the { NAME($b) }. Where do the saws end up?
