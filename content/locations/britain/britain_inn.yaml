at: [1602, 1591, 20]
town: Britain
tags: [inn, sight]
start_city: 3
