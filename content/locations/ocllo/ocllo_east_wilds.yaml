at: [3736, 2512]
area: [3691, 2467, 3781, 2557]
tags: [hunting_ground]
workers: 2
