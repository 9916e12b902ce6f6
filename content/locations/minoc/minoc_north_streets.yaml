at: [2489, 432]
area: [2420, 380, 2540, 470]
town: Minoc
tags: [streets]
