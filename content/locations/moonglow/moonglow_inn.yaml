at: [4408, 1168, 0]
town: Moonglow
start_city: 4
tags: [inn]
