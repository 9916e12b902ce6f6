at: [2715, 2098, 0]
town: Buccaneer's Den
tags: [inn]
