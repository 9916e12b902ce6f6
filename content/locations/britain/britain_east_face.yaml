at: [1192, 1750]
area: [1152, 1728, 1199, 1782]
tags: [mine]
workers: 1.6
