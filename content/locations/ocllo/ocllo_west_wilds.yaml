at: [3652, 2511]
area: [3607, 2466, 3697, 2556]
tags: [hunting_ground]
workers: 1
