at: [3693, 2252, 26]
town: Magincia
tags: [inn]
