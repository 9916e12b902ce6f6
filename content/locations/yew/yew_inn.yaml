at: [633, 858, 0]
town: Yew
start_city: 1
tags: [inn]
