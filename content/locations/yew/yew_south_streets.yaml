at: [530, 987]
area: [480, 920, 570, 1040]
town: Yew
tags: [streets]
