at: [2688, 524]
area: [2638, 474, 2738, 574]
tags: [hunting_ground]
workers: 2
