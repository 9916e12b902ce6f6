at: [2912, 807]
area: [2830, 741, 2980, 860]
town: Vesper
tags: [streets]
