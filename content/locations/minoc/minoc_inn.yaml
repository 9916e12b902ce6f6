at: [2476, 413, 15]
town: Minoc
start_city: 2
tags: [inn]
