about: The ledges above the mine, on the south side of the mountain.
at: [2594, 462]
area: [2582, 446, 2612, 473]
tags: [mine]
