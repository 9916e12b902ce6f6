at: [3607, 2417]
area: [3562, 2372, 3652, 2462]
tags: [hunting_ground]
workers: 2
