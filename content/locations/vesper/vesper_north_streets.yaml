at: [2925, 677]
area: [2840, 600, 3000, 740]
town: Vesper
tags: [streets]
