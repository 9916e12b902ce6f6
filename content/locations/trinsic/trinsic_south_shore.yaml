at: [1883, 2749]
area: [1870, 2736, 1907, 2751]
tags: [shore]
workers: 1.2
