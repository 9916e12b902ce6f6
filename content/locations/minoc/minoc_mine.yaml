at: [2558, 499, 0]
area: [2556, 474, 2581, 500]
tags: [mine]
sketch:
  - {ground: cave_floor, area: [2556, 488, 2562, 500]}
  - {ground: cave_floor, area: [2563, 474, 2581, 487]}
  - {ground: cave_floor, area: [2567, 498, 2581, 500]}
  - {ground: wall, area: [2550, 474, 2562, 478]}
  - {ground: wall, area: [2553, 479, 2555, 501]}
  - {ground: wall, area: [2556, 479, 2561, 485]}
  - {ground: wall, area: [2565, 488, 2581, 497]}
  - {ground: wall, area: [2563, 493, 2566, 500]}
  - {ground: wall, area: [2582, 477, 2583, 497]}
  - {ground: wall, area: [2564, 503, 2584, 505]}
