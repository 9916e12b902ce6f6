at: [3737, 2463]
area: [3715, 2432, 3767, 2495]
tags: [shore]
workers: 3.3
