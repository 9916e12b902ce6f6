at: [4444, 1266]
area: [4399, 1221, 4489, 1311]
tags: [hunting_ground]
workers: 4
