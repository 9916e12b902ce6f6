at: [2475, 609]
area: [2462, 576, 2495, 639]
tags: [shore]
workers: 4.3
