at: [1374, 3826, 0]
town: Jhelom
start_city: 6
tags: [inn]
