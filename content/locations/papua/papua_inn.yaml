at: [5775, 3161, 14]
town: Papua
tags: [inn]
