at: [1845, 2745, 0]
town: Trinsic
start_city: 5
tags: [inn]
