at: [2748, 661]
area: [2703, 616, 2793, 706]
tags: [hunting_ground]
workers: 2
