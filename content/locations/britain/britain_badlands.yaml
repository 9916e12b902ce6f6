about: Easy prey lives here, but so do dangerous creatures.
at: [1640, 1431]
area: [1610, 1401, 1670, 1461]
tags: [hunting_ground]
workers: 2
