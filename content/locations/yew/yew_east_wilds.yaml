at: [764, 822]
area: [714, 772, 814, 872]
tags: [hunting_ground]
workers: 7
