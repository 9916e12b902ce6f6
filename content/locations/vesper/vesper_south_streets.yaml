at: [2862, 937]
area: [2760, 861, 2960, 1000]
town: Vesper
tags: [streets]
