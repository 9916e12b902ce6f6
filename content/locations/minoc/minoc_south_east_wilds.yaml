at: [2643, 728]
area: [2598, 683, 2688, 773]
tags: [hunting_ground]
workers: 2
