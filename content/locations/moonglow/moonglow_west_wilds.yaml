at: [4336, 1130]
area: [4291, 1085, 4381, 1175]
tags: [hunting_ground]
workers: 2
