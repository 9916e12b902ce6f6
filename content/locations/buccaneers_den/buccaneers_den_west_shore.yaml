at: [2719, 2191]
area: [2688, 2176, 2751, 2208]
tags: [shore]
workers: 4.8
