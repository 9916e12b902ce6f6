at: [2912, 809]
area: [2830, 741, 2980, 860]
town: Vesper
tags: [streets]
