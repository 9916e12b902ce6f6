at: [2672, 814]
area: [2627, 769, 2717, 859]
tags: [hunting_ground]
workers: 2
