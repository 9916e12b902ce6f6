at: [4632, 1164]
area: [4587, 1119, 4677, 1209]
tags: [hunting_ground]
workers: 2
