# A place on the map. To send a character here, write the step `go to ${id}`.
at: [2500, 570, 0]          # x, y and height
tags: [meeting_place]       # what kind of place it is, so that `go to a meeting_place` finds it
# town: Minoc
# fixtures: [{item: forge, at: [2501, 570, 0]}]
# vendors: [{vendor: tinker, at: [2502, 570, 0]}]
