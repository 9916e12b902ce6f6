# A place. A step goes there with `go to ${id}`.
at: [2500, 570, 0]          # x, y and height
tags: [meeting_place]       # kinds of place, for `go to a meeting_place`
# town: Minoc
# fixtures: [{item: forge, at: [2501, 570, 0]}]
# vendors: [{vendor: tinker, at: [2502, 570, 0]}]
