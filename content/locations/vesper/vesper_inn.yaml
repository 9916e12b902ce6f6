at: [2771, 976, 0]
town: Vesper
start_city: 8
tags: [inn]
