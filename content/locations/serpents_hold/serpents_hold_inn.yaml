at: [2967, 3408, 15]
town: Serpent's Hold
tags: [inn]
