at: [5197, 4060, 37]
town: Delucia
tags: [inn]
