at: [2927, 677]
area: [2840, 600, 3000, 740]
town: Vesper
tags: [streets]
