at: [3731, 1320, 0]
town: Nujel'm
tags: [inn]
