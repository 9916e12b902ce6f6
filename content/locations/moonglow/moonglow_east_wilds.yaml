at: [4544, 1128]
area: [4499, 1083, 4589, 1173]
tags: [hunting_ground]
workers: 2
