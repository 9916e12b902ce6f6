at: [618, 2234, 0]
town: Skara Brae
start_city: 7
tags: [inn]
